"""Pupils, and the browsers that hold their seats. A shared browser may hold several."""

from collections import defaultdict
from sqlite3 import Connection

from webapp.classroom.rooms.codes import OWN_CODE_LENGTH, SEAT_CODE_LENGTH, new_code
from webapp.classroom.rooms.names import chosen_name
from webapp.classroom.rooms.room import Pupil, Room, SeatLoss

_SELECT = "SELECT id, name, name_fixed, team, seat_code, own_code FROM pupils WHERE room_id = ?"


def in_room(db: Connection, room: Room) -> list[Pupil]:
    """Return them in the order that they joined."""
    return [Pupil(*row) for row in db.execute(f"{_SELECT} ORDER BY id", (room.id,))]


def held_by(db: Connection, room: Room, visitor: str) -> list[Pupil]:
    """Return all the seats that a browser holds, the one in use first."""
    query = f"{_SELECT} AND visitor = ? ORDER BY in_use DESC, id"
    return [Pupil(*row) for row in db.execute(query, (room.id, visitor))]


def seated(db: Connection, room: Room, visitor: str) -> Pupil | None:
    """Return the seat that a browser is using now."""
    row = db.execute(f"{_SELECT} AND visitor = ? AND in_use", (room.id, visitor)).fetchone()
    return Pupil(*row) if row else None


def with_seat_code(db: Connection, room: Room, code: str) -> Pupil | None:
    row = db.execute(f"{_SELECT} AND ? IN (seat_code, own_code)", (room.id, code)).fetchone()
    return Pupil(*row) if row else None


def loss_of(db: Connection, room: Room, visitor: str) -> SeatLoss | None:
    query = "SELECT why FROM lost_seats WHERE room_id = ? AND visitor = ?"
    row = db.execute(query, (room.id, visitor)).fetchone()
    return SeatLoss(row["why"]) if row else None


def add(db: Connection, room: Room, typed_name: str, team: int | None) -> Pupil:
    """Raise `BadName` if the name will not do."""
    name = chosen_name(typed_name, [other.name for other in in_room(db, room)])
    query = "INSERT INTO pupils (room_id, name, team) VALUES (?, ?, ?)"
    added = db.execute(query, (room.id, name, team))
    return Pupil(*db.execute(f"{_SELECT} AND id = ?", (room.id, added.lastrowid)).fetchone())


def sit(db: Connection, room: Room, pupil: Pupil, visitor: str) -> None:
    """Make this the seat that the browser uses. It keeps any others for later."""
    here = (room.id, visitor)
    db.execute("UPDATE pupils SET in_use = 0 WHERE room_id = ? AND visitor = ?", here)
    db.execute("UPDATE pupils SET visitor = ?, in_use = 1 WHERE id = ?", (visitor, pupil.id))
    db.execute("INSERT OR IGNORE INTO browsers VALUES (?, ?)", (pupil.id, visitor))
    db.execute("DELETE FROM lost_seats WHERE room_id = ? AND visitor = ?", here)


def take_seat(db: Connection, room: Room, pupil: Pupil, visitor: str) -> None:
    """Move a seat to this browser. That uses up the seat code, but not the pupil's own."""
    _note_loss(db, pupil, SeatLoss.MOVED)
    db.execute("UPDATE pupils SET seat_code = NULL WHERE id = ?", (pupil.id,))
    sit(db, room, pupil, visitor)


def rename(db: Connection, room: Room, pupil: Pupil, typed: str, *, by_teacher: bool) -> None:
    """Raise `BadName` if the name will not do."""
    name = chosen_name(typed, [other.name for other in in_room(db, room) if other.id != pupil.id])
    query = "UPDATE pupils SET name = ?, name_fixed = ? WHERE id = ?"
    db.execute(query, (name, by_teacher, pupil.id))


def remove(db: Connection, pupil: Pupil) -> None:
    _note_loss(db, pupil, SeatLoss.REMOVED)
    db.execute("DELETE FROM pupils WHERE id = ?", (pupil.id,))


def offer_seat(db: Connection, pupil: Pupil) -> None:
    code = new_code(SEAT_CODE_LENGTH)
    db.execute("UPDATE pupils SET seat_code = ? WHERE id = ?", (code, pupil.id))


def give_own_code(db: Connection, pupil: Pupil) -> None:
    query = "UPDATE pupils SET own_code = ? WHERE id = ? AND own_code IS NULL"
    db.execute(query, (new_code(OWN_CODE_LENGTH), pupil.id))


def sharing_a_browser(db: Connection, room: Room) -> list[list[str]]:
    """Return the names of the seats that each browser has held, if it has held several."""
    query = """SELECT browsers.visitor, name FROM pupils JOIN browsers ON pupil_id = id
               WHERE room_id = ? ORDER BY id"""
    by_browser = defaultdict(list)
    for visitor, name in db.execute(query, (room.id,)):
        by_browser[visitor].append(name)
    return [names for names in by_browser.values() if len(names) > 1]


def _note_loss(db: Connection, pupil: Pupil, why: SeatLoss) -> None:
    db.execute(
        """INSERT OR REPLACE INTO lost_seats
           SELECT room_id, visitor, ? FROM pupils WHERE id = ? AND in_use""",
        (why.value, pupil.id),
    )
