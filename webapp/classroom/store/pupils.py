"""Pupils, and the browsers that hold their seats. A shared browser may hold several."""

from collections import defaultdict
from sqlite3 import Connection

from webapp.classroom.codes import OWN_CODE_LENGTH, SEAT_CODE_LENGTH, new_code
from webapp.classroom.names import chosen_name
from webapp.classroom.room import Loss, Pupil, Room
from webapp.classroom.standings import StandingLine

_SELECT = "SELECT id, name, seat_code, name_fixed, team, own_code FROM pupils WHERE room_id = ?"


def in_room(db: Connection, room: Room) -> list[Pupil]:
    """In the order that they joined."""
    return [Pupil(*row) for row in db.execute(f"{_SELECT} ORDER BY id", (room.id,))]


def standing(db: Connection, room: Room) -> list[StandingLine]:
    """Pupils with equal points share a rank."""
    query = """SELECT id, name, rank() OVER (ORDER BY points DESC), points, team FROM pupils
               WHERE room_id = ? ORDER BY points DESC, id"""
    return list(map(StandingLine._make, db.execute(query, (room.id,)).fetchall()))


def held_by(db: Connection, room: Room, visitor: str) -> list[Pupil]:
    query = f"{_SELECT} AND visitor = ? ORDER BY in_use DESC, id"
    return [Pupil(*row) for row in db.execute(query, (room.id, visitor))]


def seated(db: Connection, room: Room, visitor: str) -> Pupil | None:
    """The seat that this browser is using now."""
    row = db.execute(f"{_SELECT} AND visitor = ? AND in_use", (room.id, visitor)).fetchone()
    return Pupil(*row) if row else None


def with_seat_code(db: Connection, room: Room, code: str) -> Pupil | None:
    row = db.execute(f"{_SELECT} AND ? IN (seat_code, own_code)", (room.id, code)).fetchone()
    return Pupil(*row) if row else None


def loss_of(db: Connection, room: Room, visitor: str) -> Loss | None:
    query = "SELECT why FROM lost_seats WHERE room_id = ? AND visitor = ?"
    row = db.execute(query, (room.id, visitor)).fetchone()
    return Loss(row[0]) if row else None


def add(db: Connection, room: Room, visitor: str, typed: str, team: int | None) -> Pupil:
    name = chosen_name(typed, [other.name for other in in_room(db, room)])
    query = "INSERT INTO pupils (room_id, name, team) VALUES (?, ?, ?)"
    added = db.execute(query, (room.id, name, team))
    pupil = Pupil(added.lastrowid or 0, name, None, name_fixed=False, team=team)
    sit(db, room, pupil, visitor)
    return pupil


def sit(db: Connection, room: Room, pupil: Pupil, visitor: str) -> None:
    """This browser uses this seat from now on, and keeps any others for later."""
    here = (room.id, visitor)
    db.execute("UPDATE pupils SET in_use = 0 WHERE room_id = ? AND visitor = ?", here)
    db.execute("UPDATE pupils SET visitor = ?, in_use = 1 WHERE id = ?", (visitor, pupil.id))
    db.execute("INSERT OR IGNORE INTO browsers VALUES (?, ?)", (pupil.id, visitor))
    db.execute("DELETE FROM lost_seats WHERE room_id = ? AND visitor = ?", here)


def rename(db: Connection, room: Room, pupil: Pupil, typed: str, *, by_teacher: bool) -> None:
    name = chosen_name(typed, [other.name for other in in_room(db, room) if other != pupil])
    query = "UPDATE pupils SET name = ?, name_fixed = ? WHERE id = ?"
    db.execute(query, (name, by_teacher, pupil.id))


def remove(db: Connection, pupil: Pupil) -> None:
    _note_loss(db, pupil, Loss.REMOVED)
    db.execute("DELETE FROM pupils WHERE id = ?", (pupil.id,))


def offer_seat(db: Connection, pupil: Pupil) -> None:
    code = new_code(SEAT_CODE_LENGTH)
    db.execute("UPDATE pupils SET seat_code = ? WHERE id = ?", (code, pupil.id))


def give_own_code(db: Connection, pupil: Pupil) -> None:
    query = "UPDATE pupils SET own_code = ? WHERE id = ? AND own_code IS NULL"
    db.execute(query, (new_code(OWN_CODE_LENGTH), pupil.id))


def sharing_a_browser(db: Connection, room: Room) -> list[list[str]]:
    query = """SELECT visitors.visitor, name FROM pupils JOIN browsers AS visitors ON pupil_id = id
               WHERE room_id = ? ORDER BY id"""
    by_browser = defaultdict(list)
    for visitor, name in db.execute(query, (room.id,)):
        by_browser[visitor].append(name)
    return [names for names in by_browser.values() if len(names) > 1]


def take_seat(db: Connection, room: Room, pupil: Pupil, visitor: str) -> None:
    """By a code. That uses up the teacher's, and not the pupil's own."""
    _note_loss(db, pupil, Loss.MOVED)
    db.execute("UPDATE pupils SET seat_code = NULL WHERE id = ?", (pupil.id,))
    sit(db, room, pupil, visitor)


def _note_loss(db: Connection, pupil: Pupil, why: Loss) -> None:
    db.execute(
        """INSERT OR REPLACE INTO lost_seats
           SELECT room_id, visitor, ? FROM pupils WHERE id = ? AND in_use""",
        (why.value, pupil.id),
    )
