"""The SQL for puzzle rounds: the puzzles dealt, and each pupil's answers."""

from collections.abc import Sequence
from sqlite3 import Connection, Row

from webapp.classroom.kinds.puzzles.ladder import Pool, Served
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.round import Round
from webapp.puzzles.packing import pack_puzzle, pack_puzzles, unpack_puzzle, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.replies import Reply
from webapp.solver.skills import Skill

_THEIRS = "WHERE round_id = ? AND pupil_id = ?"


def add_pool(db: Connection, round_: Round, pool: Pool, puzzles: Sequence[Puzzle]) -> None:
    """Do nothing if another process dealt it first, or the room has just been deleted."""
    db.execute(
        "INSERT OR IGNORE INTO pools SELECT id, ?, ?, ? FROM rounds WHERE id = ?",
        (pool.skill.value, pool.number, pack_puzzles(puzzles), round_.id),
    )


def puzzles_in(db: Connection, round_: Round, pool: Pool) -> list[Puzzle]:
    """Return a pool's puzzles, or none if it has yet to be dealt."""
    if pool == Pool(PuzzleOptions.read(round_.rules.options).skill, 0):
        return unpack_puzzles(round_.material)
    query = "SELECT puzzles FROM pools WHERE round_id = ? AND skill = ? AND number = ?"
    row = db.execute(query, (round_.id, pool.skill.value, pool.number)).fetchone()
    return unpack_puzzles(row["puzzles"]) if row else []


def serve(db: Connection, round_: Round, pupil: Pupil, served: Served) -> None:
    puzzle = served.puzzle
    db.execute(
        """INSERT INTO answers (round_id, pupil_id, number, skill, place, puzzle)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (round_.id, pupil.id, served.number, puzzle.skill.value, served.place, pack_puzzle(puzzle)),
    )


def save_answer(
    db: Connection, round_: Round, pupil: Pupil, number: int, reply: Reply, is_right: bool
) -> bool:
    """Save an answer unless the puzzle already has one. Return whether it was saved."""
    saved = db.execute(
        f"UPDATE answers SET reply = ?, is_right = ? {_THEIRS} AND number = ? AND reply IS NULL",
        (reply.pack(), is_right, round_.id, pupil.id, number),
    )
    return bool(saved.rowcount)


def erase_answers(db: Connection, round_: Round, pupil: Pupil) -> None:
    db.execute(f"DELETE FROM answers {_THEIRS}", (round_.id, pupil.id))


def latest(db: Connection, round_: Round, pupil: Pupil) -> Served:
    query = f"SELECT * FROM answers {_THEIRS} ORDER BY number DESC LIMIT 1"
    return _served(db.execute(query, (round_.id, pupil.id)).fetchone())


def numbered(db: Connection, round_: Round, pupil: Pupil, number: int) -> Served | None:
    # As text, since an address can hold a larger number than SQLite takes.
    query = f"SELECT * FROM answers {_THEIRS} AND number = ?"
    row = db.execute(query, (round_.id, pupil.id, str(number))).fetchone()
    return _served(row) if row else None


def rights(db: Connection, round_: Round, pupil: Pupil) -> list[bool]:
    """Return whether each of a pupil's answers was right, in order."""
    query = f"SELECT is_right FROM answers {_THEIRS} AND reply IS NOT NULL ORDER BY number"
    return [bool(is_right) for (is_right,) in db.execute(query, (round_.id, pupil.id))]


def most_missed(db: Connection, round_: Round) -> list[tuple[Skill, int, int]]:
    """Return the skill, place and wrong answers of each puzzle that had any, the most first."""
    query = """SELECT skill, place, sum(NOT is_right) AS wrong FROM answers WHERE round_id = ?
               GROUP BY skill, place HAVING wrong ORDER BY wrong DESC, sum(is_right), place"""
    return [(Skill(skill), place, wrong) for skill, place, wrong in db.execute(query, (round_.id,))]


def pupils_wrong_by_skill(db: Connection, round_: Round) -> dict[Skill, int]:
    """Return each skill that anyone answered a puzzle of, and how many pupils got one wrong."""
    query = """SELECT skill, count(DISTINCT CASE WHEN NOT is_right THEN pupil_id END) FROM answers
               WHERE round_id = ? AND reply IS NOT NULL GROUP BY skill"""
    return {Skill(skill): pupils for skill, pupils in db.execute(query, (round_.id,))}


def _served(row: Row) -> Served:
    reply = None if row["reply"] is None else Reply.unpack(row["reply"])
    return Served(row["number"], row["place"], unpack_puzzle(row["puzzle"]), reply)
