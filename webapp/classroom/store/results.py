"""Each pupil's result and work in a round, whatever its kind."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any

from webapp.classroom.room import Pupil, Round
from webapp.classroom.standings import Result, RoundLine
from webapp.classroom.work import Work

_SELECT = """SELECT pupil_id, name, late, results.team, rank, results.points,
                 status, score, seconds, percent, cleared, hits
             FROM results JOIN pupils ON pupils.id = pupil_id WHERE round_id = ?"""


def add(
    db: Connection, round_: Round, pupil: Pupil, result: Result, work: Work, *, late: bool
) -> None:
    db.execute(
        """INSERT INTO results (status, score, seconds, percent, cleared, hits,
               round_id, pupil_id, late, team)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (*result, round_.id, pupil.id, late, pupil.team),
    )
    _keep_work(db, round_, pupil, work)


def keep(db: Connection, round_: Round, pupil: Pupil, result: Result, work: Work) -> None:
    db.execute(
        """UPDATE results SET status = ?, score = ?, seconds = ?, percent = ?, cleared = ?, hits = ?
           WHERE round_id = ? AND pupil_id = ?""",
        (*result, round_.id, pupil.id),
    )
    _keep_work(db, round_, pupil, work)


def work_of(db: Connection, round_: Round, pupil: Pupil) -> Work:
    query = "SELECT work FROM works WHERE round_id = ? AND pupil_id = ?"
    row = db.execute(query, (round_.id, pupil.id)).fetchone()
    return Work.unpack(row[0]) if row else Work()


def works(db: Connection, round_: Round) -> dict[int, Work]:
    """By the pupil's id. Rounds from before version 5 have none."""
    rows = db.execute("SELECT pupil_id, work FROM works WHERE round_id = ?", (round_.id,))
    return {pupil_id: Work.unpack(work) for pupil_id, work in rows}


def in_round(db: Connection, round_: Round) -> list[RoundLine]:
    """By rank, once there are ranks."""
    rows = db.execute(f"{_SELECT} ORDER BY rank, pupil_id", (round_.id,)).fetchall()
    return list(map(_line, rows))


def of_pupil(db: Connection, round_: Round, pupil: Pupil) -> RoundLine | None:
    row = db.execute(f"{_SELECT} AND pupil_id = ?", (round_.id, pupil.id)).fetchone()
    return _line(row) if row else None


def count(db: Connection, round_: Round) -> int:
    query = "SELECT count(*) FROM results WHERE round_id = ?"
    return int(db.execute(query, (round_.id,)).fetchone()[0])


def are_all_done(db: Connection, round_: Round) -> bool:
    query = "SELECT min(status IN ('won', 'lost')) FROM results WHERE round_id = ?"
    return bool(db.execute(query, (round_.id,)).fetchone()[0])


def settle(db: Connection, round_: Round, lines: Iterable[RoundLine]) -> None:
    for line in lines:
        db.execute(
            "UPDATE results SET rank = ?, points = ? WHERE round_id = ? AND pupil_id = ?",
            (line.rank, line.points, round_.id, line.pupil_id),
        )
        db.execute(
            "UPDATE pupils SET points = points + ? WHERE id = ?", (line.points, line.pupil_id)
        )


def _keep_work(db: Connection, round_: Round, pupil: Pupil, work: Work) -> None:
    db.execute(
        """INSERT INTO works VALUES (?, ?, ?)
           ON CONFLICT (pupil_id, round_id) DO UPDATE SET work = excluded.work""",
        (round_.id, pupil.id, work.pack()),
    )


def _line(row: tuple[Any, ...]) -> RoundLine:
    return RoundLine(row[0], row[1], row[2], row[3], Result._make(row[6:]), row[4], row[5])
