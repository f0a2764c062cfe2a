"""The rounds of a room."""

from sqlite3 import Connection, Row

from webapp.classroom.race import Round
from webapp.classroom.room import Room, Rules
from webapp.game.board import Board
from webapp.game.packing import pack_board, unpack_board

_SELECT = "SELECT * FROM rounds WHERE room_id = ?"


def in_room(db: Connection, room: Room) -> list[Round]:
    return [_round(row) for row in db.execute(f"{_SELECT} ORDER BY number", (room.id,))]


def latest(db: Connection, room: Room) -> Round | None:
    row = db.execute(f"{_SELECT} ORDER BY number DESC LIMIT 1", (room.id,)).fetchone()
    return _round(row) if row else None


def start(
    db: Connection, room: Room, number: int, rules: Rules, opening: Board, now: float
) -> Round:
    db.execute("UPDATE rounds SET ended = 1 WHERE room_id = ?", (room.id,))
    ends_at = now + 60 * rules.minutes if rules.minutes else None
    added = db.execute(
        """INSERT INTO rounds (room_id, number, opening, coach, started_at, ends_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (room.id, number, pack_board(opening), rules.coach, now, ends_at),
    )
    return Round(added.lastrowid or 0, number, opening, rules.coach, now, ends_at, ended=False)


def end(db: Connection, round_: Round) -> None:
    db.execute("UPDATE rounds SET ended = 1 WHERE id = ?", (round_.id,))


def _round(row: Row) -> Round:
    return Round(
        row["id"],
        row["number"],
        unpack_board(row["opening"]),
        bool(row["coach"]),
        row["started_at"],
        row["ends_at"],
        bool(row["ended"]),
    )
