"""The rounds of a room."""

import time
from sqlite3 import Connection, Row

from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules

_SELECT = "SELECT * FROM rounds WHERE room_id = ?"


def in_room(db: Connection, room: Room) -> list[Round]:
    return [_round(row) for row in db.execute(f"{_SELECT} ORDER BY number", (room.id,))]


def latest(db: Connection, room: Room) -> Round | None:
    row = db.execute(f"{_SELECT} ORDER BY number DESC LIMIT 1", (room.id,)).fetchone()
    return _round(row) if row else None


def numbered(db: Connection, room: Room, number: int) -> Round | None:
    # As text, since an address can hold a larger number than SQLite takes.
    row = db.execute(f"{_SELECT} AND number = ?", (room.id, str(number))).fetchone()
    return _round(row) if row else None


def next_rules(db: Connection, room: Room) -> Rules:
    """Return what the teacher chose last, which her page offers for the next round."""
    row = db.execute("SELECT next_rules FROM rooms WHERE id = ?", (room.id,)).fetchone()
    return Rules.unpack(row["next_rules"])


def start(db: Connection, room: Room, rules: Rules, material: bytes) -> Round:
    now, last = time.time(), latest(db, room)
    number = last.number + 1 if last else 1
    ends_at = now + rules.seconds_open if rules.seconds_open else None
    db.execute("UPDATE rooms SET next_rules = ? WHERE id = ?", (rules.pack(), room.id))
    added = db.execute(
        """INSERT INTO rounds (room_id, number, rules, material, started_at, ends_at, seen_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (room.id, number, rules.pack(), material, now, ends_at, now),
    )
    return _round(db.execute(f"{_SELECT} AND id = ?", (room.id, added.lastrowid)).fetchone())


def end(db: Connection, round_: Round) -> bool:
    """End the round, and return whether it was still running."""
    ended = db.execute("UPDATE rounds SET ended = 1 WHERE id = ? AND NOT ended", (round_.id,))
    return bool(ended.rowcount)


def note_time(db: Connection, round_: Round) -> None:
    query = "UPDATE rounds SET seen_at = max(seen_at, ?) WHERE id = ?"
    db.execute(query, (time.time(), round_.id))


def shift(db: Connection, round_: Round, seconds: float) -> None:
    """Move all the round's times, so that after a change of clock as much is gone and left."""
    db.execute(
        """UPDATE rounds SET started_at = started_at + :by, ends_at = ends_at + :by,
               seen_at = seen_at + :by WHERE id = :id""",
        {"by": seconds, "id": round_.id},
    )


def _round(row: Row) -> Round:
    return Round(
        id=row["id"],
        number=row["number"],
        rules=Rules.unpack(row["rules"]),
        material=row["material"],
        started_at=row["started_at"],
        ends_at=row["ends_at"],
        seen_at=row["seen_at"],
        is_running=not row["ended"],
    )
