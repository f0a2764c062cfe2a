"""The puzzles that a round has dealt, for its pupils to draw from."""

from collections.abc import Sequence
from sqlite3 import Connection

from webapp.classroom.room import Round
from webapp.classroom.stream import Pool
from webapp.puzzles.packing import pack_puzzles, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle


def add(db: Connection, round_: Round, pool: Pool, puzzles: Sequence[Puzzle]) -> None:
    """Another worker may have dealt it first, or the room may have been deleted meanwhile."""
    db.execute(
        "INSERT OR IGNORE INTO pools SELECT id, ?, ?, ? FROM rounds WHERE id = ?",
        (pool.skill.value, pool.number, pack_puzzles(puzzles), round_.id),
    )


def find(db: Connection, round_: Round, pool: Pool) -> list[Puzzle]:
    query = "SELECT puzzles FROM pools WHERE round_id = ? AND skill = ? AND number = ?"
    row = db.execute(query, (round_.id, pool.skill.value, pool.number)).fetchone()
    return unpack_puzzles(row[0]) if row else []
