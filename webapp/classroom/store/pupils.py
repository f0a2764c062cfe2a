"""Pupils, and the browsers that hold their seats."""

from sqlite3 import Connection

from webapp.classroom.codes import SEAT_CODE_LENGTH, new_code
from webapp.classroom.names import chosen_name, name_key
from webapp.classroom.room import Pupil, Room

_SELECT = "SELECT id, name, seat_code FROM pupils WHERE room_id = ?"


def in_room(db: Connection, room: Room) -> list[Pupil]:
    """In the order that they joined."""
    return [Pupil(*row) for row in db.execute(f"{_SELECT} ORDER BY id", (room.id,))]


def seated(db: Connection, room: Room, visitor: str) -> Pupil | None:
    row = db.execute(f"{_SELECT} AND visitor = ?", (room.id, visitor)).fetchone()
    return Pupil(*row) if row else None


def add(db: Connection, room: Room, visitor: str, typed: str) -> Pupil:
    name = chosen_name(typed, _name_keys(db, room))
    added = db.execute(
        "INSERT INTO pupils (room_id, visitor, name, name_key) VALUES (?, ?, ?, ?)",
        (room.id, visitor, name, name_key(name)),
    )
    return Pupil(added.lastrowid or 0, name, None)


def rename(db: Connection, room: Room, pupil: Pupil, typed: str) -> None:
    name = chosen_name(typed, _name_keys(db, room) - {name_key(pupil.name)})
    db.execute(
        "UPDATE pupils SET name = ?, name_key = ? WHERE id = ?", (name, name_key(name), pupil.id)
    )


def remove(db: Connection, pupil: Pupil) -> None:
    db.execute("DELETE FROM pupils WHERE id = ?", (pupil.id,))


def offer_seat(db: Connection, pupil: Pupil) -> None:
    code = new_code(SEAT_CODE_LENGTH)
    db.execute("UPDATE pupils SET seat_code = ? WHERE id = ?", (code, pupil.id))


def take_seat(db: Connection, room: Room, seat_code: str, visitor: str) -> None:
    """The code works once. A browser holds one seat in a room, so it gives up any other."""
    db.execute(
        "UPDATE pupils SET visitor = NULL WHERE room_id = ? AND visitor = ?", (room.id, visitor)
    )
    db.execute(
        "UPDATE pupils SET visitor = ?, seat_code = NULL WHERE seat_code = ?", (visitor, seat_code)
    )


def _name_keys(db: Connection, room: Room) -> set[str]:
    rows = db.execute("SELECT name_key FROM pupils WHERE room_id = ?", (room.id,))
    return {key for (key,) in rows}
