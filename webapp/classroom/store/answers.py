"""The puzzles that each pupil was served, and what they answered."""

from collections import Counter
from sqlite3 import Connection
from typing import Any

from webapp.classroom.room import Pupil, Round
from webapp.classroom.store.database import Overtaken
from webapp.classroom.stream import Served
from webapp.game.grid import Cells
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle

_THEIRS = "WHERE round_id = ? AND pupil_id = ?"
_SELECT = f"SELECT number, source, puzzle, ticked FROM answers {_THEIRS}"


def add(db: Connection, round_: Round, pupil: Pupil, served: Served) -> None:
    row = round_.id, pupil.id, served.number, served.source, pack_puzzle(served.puzzle)
    db.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, NULL, NULL)", row)


def keep(
    db: Connection, round_: Round, pupil: Pupil, served: Served, ticked: Cells, is_right: bool
) -> None:
    """Raise `Overtaken` unless this is its first answer, and the round still runs."""
    query = f"""UPDATE answers SET ticked = ?, is_right = ? {_THEIRS} AND number = ?
                AND ticked IS NULL AND NOT (SELECT ended FROM rounds WHERE id = round_id)"""
    if not db.execute(query, (ticked, is_right, round_.id, pupil.id, served.number)).rowcount:
        raise Overtaken


def latest(db: Connection, round_: Round, pupil: Pupil) -> Served:
    query = f"{_SELECT} ORDER BY number DESC LIMIT 1"
    return _served(db.execute(query, (round_.id, pupil.id)).fetchone())


def numbered(db: Connection, round_: Round, pupil: Pupil, number: int) -> Served | None:
    # As text, since SQLite takes no integer as large as an address can hold.
    row = db.execute(f"{_SELECT} AND number = ?", (round_.id, pupil.id, str(number))).fetchone()
    return _served(row) if row else None


def marks(db: Connection, round_: Round, pupil: Pupil) -> list[bool]:
    query = f"SELECT is_right FROM answers {_THEIRS} AND ticked IS NOT NULL ORDER BY number"
    return [bool(is_right) for (is_right,) in db.execute(query, (round_.id, pupil.id))]


def misses(db: Connection, round_: Round) -> Counter[int]:
    """The wrong answers to each source that had any. Those with fewest right ones come first."""
    query = """SELECT source, sum(NOT is_right) AS wrong FROM answers WHERE round_id = ?
               GROUP BY source HAVING wrong ORDER BY sum(is_right), source"""
    return Counter(dict(db.execute(query, (round_.id,)).fetchall()))


def _served(row: tuple[Any, ...]) -> Served:
    number, source, puzzle, ticked = row
    return Served(number, source, unpack_puzzle(puzzle), ticked)
