"""The rounds of a room."""

from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from webapp.classroom.room import Room, Round
from webapp.classroom.rules import Rules, pack_rules, unpack_rules
from webapp.game.board import Board
from webapp.game.packing import pack_board

_SELECT = """SELECT id, number, rules, opening, started_at, ends_at, seen_at, NOT ended
             FROM rounds WHERE room_id = ?"""


def in_room(db: Connection, room: Room) -> list[Round]:
    return [_round(row) for row in db.execute(f"{_SELECT} ORDER BY number", (room.id,))]


def latest(db: Connection, room: Room) -> Round | None:
    row = db.execute(f"{_SELECT} ORDER BY number DESC LIMIT 1", (room.id,)).fetchone()
    return _round(row) if row else None


def numbered(db: Connection, room: Room, number: int) -> Round | None:
    # As text, since SQLite takes no integer as large as an address can hold.
    row = db.execute(f"{_SELECT} AND number = ?", (room.id, str(number))).fetchone()
    return _round(row) if row else None


def start(
    db: Connection, room: Room, number: int, rules: Rules, opening: Board | None, now: float
) -> Round:
    packed = pack_board(opening) if opening else b""
    ends_at = now + rules.seconds_open if rules.seconds_open else None
    added = db.execute(
        """INSERT INTO rounds (room_id, number, rules, opening, started_at, ends_at, seen_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (room.id, number, pack_rules(rules), packed, now, ends_at, now),
    )
    return Round(added.lastrowid or 0, number, rules, packed, now, ends_at, now, is_running=True)


def end(db: Connection, round_: Round) -> bool:
    """Whether it was still running."""
    ended = db.execute("UPDATE rounds SET ended = 1 WHERE id = ? AND NOT ended", (round_.id,))
    return bool(ended.rowcount)


def note_time(db: Connection, round_: Round, now: float) -> None:
    # Once a second spares most moves a second page to write.
    if now >= round_.seen_at + 1:
        query = "UPDATE rounds SET seen_at = ? WHERE id = ? AND seen_at = ?"
        db.execute(query, (now, round_.id, round_.seen_at))


def shift(db: Connection, round_: Round, seconds: float) -> None:
    """Follow a clock that was set, so that as much time is gone and left as before."""
    db.execute(
        """UPDATE rounds SET started_at = started_at + :by, ends_at = ends_at + :by,
               seen_at = seen_at + :by WHERE id = :id""",
        {"by": seconds, "id": round_.id},
    )


@lru_cache(maxsize=64)  # Every request reads the latest.
def _round(row: tuple[Any, ...]) -> Round:
    round_id, number, rules, opening, started_at, ends_at, seen_at, is_running = row
    return Round(
        round_id,
        number,
        unpack_rules(rules),
        opening,
        started_at,
        ends_at,
        seen_at,
        bool(is_running),
    )
