"""Which browsers hold which seats. A pupil may have several devices, and a device several seats."""

from collections import defaultdict
from sqlite3 import Connection

from webapp.classroom.rooms.room import Pupil, Room, SeatLoss
from webapp.classroom.rooms.store.pupils import COLUMNS, note_seen

_HELD = f"""SELECT {COLUMNS} FROM browsers CROSS JOIN pupils ON id = pupil_id
            WHERE visitor = ? AND room_id = ? AND state != 'signed out'"""


def held_by(db: Connection, room: Room, visitor: str) -> list[Pupil]:
    """Return all the seats that a browser holds, the one in use first."""
    rows = db.execute(f"{_HELD} ORDER BY state != 'using', id", (visitor, room.id))
    return [Pupil(*row) for row in rows]


def in_use(db: Connection, room: Room, visitor: str) -> Pupil | None:
    row = db.execute(f"{_HELD} AND state = 'using'", (visitor, room.id)).fetchone()
    return Pupil(*row) if row else None


def sit(db: Connection, room: Room, pupil: Pupil, visitor: str) -> bool:
    """Make this the seat that the browser uses, and return whether that signed anyone out.

    It keeps its seats in quick rooms for later. It gives up those in every class with a list, so
    that whoever has a shared device next cannot see the last pupil's marks.
    """
    for other in held_by(db, room, visitor):
        _set(db, other, visitor, "keeping")
    signed_out = db.execute(
        """UPDATE browsers SET state = 'signed out'
           WHERE visitor = ? AND pupil_id != ? AND state != 'signed out' AND (SELECT has_list
               FROM pupils JOIN rooms ON rooms.id = room_id WHERE pupils.id = pupil_id)""",
        (visitor, pupil.id),
    )
    _set(db, pupil, visitor, "using")
    db.execute("DELETE FROM lost_seats WHERE room_id = ? AND visitor = ?", (room.id, visitor))
    note_seen(db, pupil)
    return signed_out.rowcount > 0


def sit_with_friends(db: Connection, player: Pupil, visitor: str) -> None:
    """A match shows no marks, so it signs nobody out of a class."""
    _set(db, player, visitor, "using")


def sign_out(db: Connection, pupil: Pupil, visitor: str) -> None:
    """They are no longer here either, until another device of theirs asks for a page."""
    _set(db, pupil, visitor, "signed out")
    db.execute("UPDATE pupils SET seen_at = 0 WHERE id = ?", (pupil.id,))


def sign_out_everywhere(db: Connection, pupil: Pupil, why: SeatLoss) -> None:
    db.execute(
        """INSERT OR REPLACE INTO lost_seats SELECT room_id, visitor, ?
           FROM browsers JOIN pupils ON id = pupil_id WHERE id = ? AND state = 'using'""",
        (why.value, pupil.id),
    )
    db.execute("UPDATE browsers SET state = 'signed out' WHERE pupil_id = ?", (pupil.id,))


def loss_of(db: Connection, room: Room, visitor: str) -> SeatLoss | None:
    query = "SELECT why FROM lost_seats WHERE room_id = ? AND visitor = ?"
    row = db.execute(query, (room.id, visitor)).fetchone()
    return SeatLoss(row["why"]) if row else None


def sharing_a_browser(db: Connection, room: Room) -> list[list[str]]:
    """Return the names of the seats that each browser has held, if it has held several."""
    query = """SELECT visitor, name FROM pupils JOIN browsers ON pupil_id = id
               WHERE room_id = ? ORDER BY id"""
    by_browser = defaultdict(list)
    for visitor, name in db.execute(query, (room.id,)):
        by_browser[visitor].append(name)
    return [names for names in by_browser.values() if len(names) > 1]


def _set(db: Connection, pupil: Pupil, visitor: str, state: str) -> None:
    db.execute("INSERT OR REPLACE INTO browsers VALUES (?, ?, ?)", (pupil.id, visitor, state))
