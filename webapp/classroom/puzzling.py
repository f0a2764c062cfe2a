"""A puzzle round's dealings with the database: its pools, and each pupil's answers."""

from sqlite3 import Connection
from threading import Lock

from webapp.classroom import stream
from webapp.classroom.room import Pupil, Round
from webapp.classroom.standings import Result
from webapp.classroom.store import answers, pools
from webapp.classroom.store.database import Database
from webapp.classroom.stream import POOL_SIZE, Pool, Served
from webapp.classroom.work import Work
from webapp.game.grid import Cells
from webapp.study.questions import fresh_puzzles

_dealing = Lock()  # A class reaches the end of a pool together, and one new pool will do.


class NoPool(Exception):
    """Dealing is slow, so it is done outside any transaction."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        self.pool = pool


def deal(db: Connection, round_: Round, pupil: Pupil) -> Result:
    _serve(db, round_, pupil, Work(), [])
    return stream.result_of(Work(), round_.rules, 0)


def answer(
    db: Connection,
    round_: Round,
    pupil: Pupil,
    served: Served,
    ticked: Cells,
    work: Work,
    now: float,
) -> tuple[Result, Work]:
    """Mark it, and serve the next. Raise `NoPool` if that has yet to be dealt, or `Overtaken`."""
    is_right = served.puzzle.mark(ticked).is_right
    answers.keep(db, round_, pupil, served, ticked, is_right)
    work = work.after_answer(served.puzzle.skill, is_right, round_.seconds_gone(now))
    result = stream.result_of(work, round_.rules, work.seconds_gone(round_, now))
    if not result.is_done:
        _serve(db, round_, pupil, work, answers.marks(db, round_, pupil))
    return result, work


def fill(database: Database, round_: Round, pool: Pool) -> None:
    with _dealing:
        with database.reading() as db:
            if pools.find(db, round_, pool):
                return
        puzzles = fresh_puzzles([pool.skill] * POOL_SIZE)
        with database.writing() as db:
            pools.add(db, round_, pool, puzzles)


def _serve(db: Connection, round_: Round, pupil: Pupil, work: Work, marks: list[bool]) -> None:
    pool = stream.pool_for(stream.skill_after(marks, round_.rules), work)
    if not (puzzles := pools.find(db, round_, pool)):
        raise NoPool(pool)
    answers.add(db, round_, pupil, stream.served_from(pool, puzzles, work, pupil.id))
