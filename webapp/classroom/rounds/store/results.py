"""Each pupil's result and activity in a round, whatever its kind."""

from collections.abc import Iterable
from sqlite3 import Connection, Row

from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, RoundLine, StandingLine
from webapp.classroom.rounds.round import Round
from webapp.game.board import Status

_SELECT = "SELECT results.*, name FROM results JOIN pupils ON id = pupil_id WHERE round_id = ?"


def add(
    db: Connection, round_: Round, pupil: Pupil, result: Result, activity: Activity, *, late: bool
) -> None:
    db.execute(
        """INSERT INTO results (status, score, seconds, percent, activity,
               round_id, pupil_id, late, team)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (*result, activity.pack(), round_.id, pupil.id, late, pupil.team),
    )


def save(db: Connection, round_: Round, pupil: Pupil, result: Result, activity: Activity) -> None:
    db.execute(
        """UPDATE results SET status = ?, score = ?, seconds = ?, percent = ?, activity = ?
           WHERE round_id = ? AND pupil_id = ?""",
        (*result, activity.pack(), round_.id, pupil.id),
    )


def in_round(db: Connection, round_: Round) -> list[RoundLine]:
    """Return the lines by rank if the round has ended, and otherwise as the pupils joined."""
    return [_line(row) for row in db.execute(f"{_SELECT} ORDER BY rank, pupil_id", (round_.id,))]


def of_pupil(db: Connection, round_: Round, pupil: Pupil) -> tuple[RoundLine, Activity] | None:
    row = db.execute(f"{_SELECT} AND pupil_id = ?", (round_.id, pupil.id)).fetchone()
    return (_line(row), Activity.unpack(row["activity"])) if row else None


def activities(db: Connection, round_: Round) -> dict[int, Activity]:
    """Return each pupil's activity, by their id."""
    rows = db.execute("SELECT pupil_id, activity FROM results WHERE round_id = ?", (round_.id,))
    return {pupil_id: Activity.unpack(activity) for pupil_id, activity in rows}


def are_all_done(db: Connection, round_: Round) -> bool:
    query = "SELECT min(status IN ('won', 'lost')) FROM results WHERE round_id = ?"
    return bool(db.execute(query, (round_.id,)).fetchone()[0])


def settle(db: Connection, round_: Round, lines: Iterable[RoundLine]) -> None:
    """Write down the ranks and points of a round that has ended."""
    for line in lines:
        db.execute(
            "UPDATE results SET rank = ?, points = ? WHERE round_id = ? AND pupil_id = ?",
            (line.rank, line.points, round_.id, line.pupil_id),
        )
        db.execute(
            "UPDATE pupils SET points = points + ? WHERE id = ?", (line.points, line.pupil_id)
        )


def standing(db: Connection, room: Room) -> list[StandingLine]:
    """Return every pupil's total, highest first. Equal totals share a rank."""
    query = """SELECT id, name, rank() OVER (ORDER BY points DESC), points, team FROM pupils
               WHERE room_id = ? ORDER BY points DESC, id"""
    return [StandingLine(*row) for row in db.execute(query, (room.id,))]


def _line(row: Row) -> RoundLine:
    return RoundLine(
        pupil_id=row["pupil_id"],
        name=row["name"],
        late=bool(row["late"]),
        team=row["team"],
        result=Result(Status(row["status"]), row["score"], row["seconds"], row["percent"]),
        rank=row["rank"],
        points=row["points"],
    )
