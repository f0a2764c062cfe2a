"""A room's pupils, their names and their private codes."""

import time
from collections.abc import Iterable
from sqlite3 import Connection

from webapp.classroom.rooms.codes import PRIVATE_CODE_LENGTH, new_code
from webapp.classroom.rooms.names import fingerprint
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import rooms

COLUMNS = ", ".join(Pupil._fields)
_SELECT = f"SELECT {COLUMNS} FROM pupils WHERE room_id = ?"


def in_room(db: Connection, room: Room) -> list[Pupil]:
    """Return those who have a seat, in the order of her register."""
    return [pupil for pupil in ever_in(db, room) if not pupil.is_withdrawn]


def ever_in(db: Connection, room: Room) -> list[Pupil]:
    """Return everyone in the order of her register, those who were withdrawn too."""
    return [Pupil(*row) for row in db.execute(f"{_SELECT} ORDER BY place, id", (room.id,))]


def with_code(db: Connection, code: str) -> tuple[Room, Pupil] | None:
    """Return the pupil whom this private code lets in, after their room."""
    query = f"""SELECT (SELECT code FROM rooms WHERE id = room_id), {COLUMNS} FROM pupils
                WHERE private_code = :code
                    OR id = (SELECT pupil_id FROM former_codes WHERE code = :code AND works_once)"""
    row = db.execute(query, {"code": code}).fetchone()
    room = rooms.with_code(db, row[0]) if row else None
    return (room, Pupil(*row[1:])) if room else None


def is_former_code(db: Connection, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM former_codes WHERE code = ?", (code,)).fetchone())


def use_up_old_seat_code(db: Connection, pupil: Pupil) -> None:
    db.execute("UPDATE former_codes SET works_once = 0 WHERE pupil_id = ?", (pupil.id,))


def replace_code(db: Connection, pupil: Pupil) -> None:
    use_up_old_seat_code(db, pupil)
    db.execute("INSERT INTO former_codes VALUES (?, ?, 0)", (pupil.private_code, pupil.id))
    code = new_code(PRIVATE_CODE_LENGTH)
    db.execute("UPDATE pupils SET private_code = ? WHERE id = ?", (code, pupil.id))


def add(db: Connection, room: Room, name: str, team: int | None) -> Pupil:
    added = db.execute(
        """INSERT INTO pupils (room_id, name, name_fixed, private_code, team, place)
           SELECT ?, ?, ?, ?, ?, coalesce(max(place), 0) + 1 FROM pupils WHERE room_id = ?""",
        (room.id, name, room.has_list, new_code(PRIVATE_CODE_LENGTH), team, room.id),
    )
    return Pupil(*db.execute(f"{_SELECT} AND id = ?", (room.id, added.lastrowid)).fetchone())


def save(db: Connection, pupil: Pupil) -> None:
    db.execute(
        """UPDATE pupils SET name = :name, former_name = :former_name, name_fixed = :name_fixed,
               team = :team, extra_time = :extra_time, is_withdrawn = :is_withdrawn,
               school_id = :school_id
           WHERE id = :id""",
        pupil._asdict(),
    )


def put_in_order(db: Connection, register: Iterable[Pupil]) -> None:
    places = enumerate((pupil.id for pupil in register), 1)
    db.executemany("UPDATE pupils SET place = ? WHERE id = ?", places)


def bar_name(db: Connection, room: Room, name: str) -> None:
    db.execute("INSERT OR IGNORE INTO barred_names VALUES (?, ?)", (room.id, fingerprint(name)))


def is_barred(db: Connection, room: Room, name: str) -> bool:
    query = "SELECT 1 FROM barred_names WHERE room_id = ? AND fingerprint = ?"
    return bool(db.execute(query, (room.id, fingerprint(name))).fetchone())


def note_seen(db: Connection, pupil: Pupil) -> None:
    db.execute("UPDATE pupils SET seen_at = ? WHERE id = ?", (time.time(), pupil.id))


def delete(db: Connection, pupil: Pupil) -> None:
    db.execute("DELETE FROM pupils WHERE id = ?", (pupil.id,))
