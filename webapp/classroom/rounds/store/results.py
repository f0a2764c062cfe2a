"""Each pupil's result and activity in a round, whatever its kind."""

import json
import time
from collections.abc import Iterable
from sqlite3 import Connection, Row

from webapp.classroom.rooms.room import SECONDS_HERE, Pupil, Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Excuse, Result, RoundLine, StandingLine
from webapp.classroom.rounds.round import Round
from webapp.game.board import Status

_JOINED = "FROM results JOIN pupils ON id = pupil_id"
_AS_IT_WAS = "coalesce(frozen, json_array(status, score, seconds, percent, mark, activity))"
_SELECT = f"SELECT results.*, name, extra_time, seen_at, is_withdrawn {_JOINED}"
_ONE = "WHERE round_id = ? AND pupil_id = ?"


def add(db: Connection, round_: Round, line: RoundLine) -> None:
    whose = round_.id, line.pupil_id, line.joined_late, line.team
    db.execute(
        """INSERT INTO results (status, score, seconds, percent, mark, activity,
               round_id, pupil_id, joined_late, team)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (*line.result, line.activity.pack(), *whose),
    )


def save(db: Connection, round_: Round, pupil: Pupil, result: Result, activity: Activity) -> None:
    """A pupil who has had a mark is never absent again, even if they lift their only flag."""
    db.execute(
        f"""UPDATE results SET status = ?, score = ?, seconds = ?, percent = ?,
               mark = coalesce(?, mark), activity = ?, frozen = CASE WHEN ? THEN {_AS_IT_WAS} END
           WHERE round_id = ? AND pupil_id = ?""",
        (*result, activity.pack(), round_.is_frozen, round_.id, pupil.id),
    )


def share(db: Connection, round_: Round, team: int | None, result: Result) -> None:
    """Give a whole team one result. Whoever has not taken part stays without a mark."""
    db.execute(
        f"""UPDATE results SET status = :status, score = :score, seconds = :seconds,
               percent = :percent, mark = CASE WHEN mark IS NOT NULL THEN :percent END,
               frozen = CASE WHEN :is_frozen THEN {_AS_IT_WAS} END
           WHERE round_id = :round AND team IS :team""",
        {**result._asdict(), "round": round_.id, "team": team, "is_frozen": round_.is_frozen},
    )


def delete(db: Connection, round_: Round, pupil: Pupil) -> None:
    db.execute(f"DELETE FROM results {_ONE}", (round_.id, pupil.id))


def set_excuse(db: Connection, round_: Round, pupil: Pupil, excuse: Excuse | None) -> None:
    db.execute(f"UPDATE results SET excuse = ? {_ONE}", (excuse, round_.id, pupil.id))


def set_own_due(db: Connection, homework: Round, pupil: Pupil, due_at: float) -> None:
    db.execute(f"UPDATE results SET own_due_at = ? {_ONE}", (due_at, homework.id, pupil.id))


def thaw(db: Connection, round_: Round) -> None:
    db.execute("UPDATE results SET frozen = NULL WHERE round_id = ?", (round_.id,))


def in_round(db: Connection, round_: Round, *, as_frozen: bool = False) -> list[RoundLine]:
    """Return the lines by rank if the round has ended, and otherwise as in her register.

    A withdrawn pupil is left out of a running round in which they have done nothing, unless it is
    homework that was due before they left.
    """
    query = f"""{_SELECT} WHERE round_id = ? AND NOT (
                    ? AND is_withdrawn AND mark IS NULL AND (? OR excuse IS ?)
                ) ORDER BY rank NULLS LAST, place, pupil_id"""
    values = round_.id, round_.is_running, not round_.is_homework, Excuse.NOT_IN_CLASS
    return [_line(row, as_frozen) for row in db.execute(query, values)]


def in_team(db: Connection, round_: Round, team: int | None) -> list[RoundLine]:
    query = f"{_SELECT} WHERE round_id = ? AND results.team IS ?"
    return [_line(row) for row in db.execute(query, (round_.id, team))]


def of_pupil(db: Connection, round_: Round, pupil: Pupil) -> RoundLine | None:
    query = f"{_SELECT} WHERE round_id = ? AND pupil_id = ?"
    row = db.execute(query, (round_.id, pupil.id)).fetchone()
    return _line(row) if row else None


def all_of_pupil(db: Connection, pupil: Pupil) -> dict[int, RoundLine]:
    """Return the pupil's line in each round that they were entered in, by the round's id."""
    rows = db.execute(f"{_SELECT} WHERE pupil_id = ?", (pupil.id,))
    return {row["round_id"]: _line(row) for row in rows}


def count_done(db: Connection, round_: Round) -> tuple[int, int]:
    """Return how many pupils are done, and out of how many."""
    query = f"""SELECT total(status IN ('won', 'lost')), count(*) {_JOINED}
                WHERE round_id = ? AND NOT is_withdrawn"""
    done, entered = db.execute(query, (round_.id,)).fetchone()
    return int(done), entered


def extra_times_of_unfinished(db: Connection, round_: Round) -> list[int]:
    """Return the extra time of each pupil whom a round in class is still waiting for.

    Nobody waits for a pupil who has not been seen since before it began.
    """
    query = f"""SELECT extra_time {_JOINED} WHERE round_id = ? AND status = 'playing'
                AND NOT is_withdrawn AND (mark IS NOT NULL OR pupils.seen_at > ?)"""
    rows = db.execute(query, (round_.id, round_.started_at - SECONDS_HERE))
    return [extra_time for (extra_time,) in rows]


def settle(db: Connection, round_: Round, lines: Iterable[RoundLine]) -> None:
    """Write down the ranks and points of a round that has ended."""
    db.executemany(
        "UPDATE results SET rank = ?, points = ? WHERE round_id = ? AND pupil_id = ?",
        [(line.rank, line.points, round_.id, line.pupil_id) for line in lines],
    )


def standing(db: Connection, room: Room, day: int | None) -> list[StandingLine]:
    """Return every pupil's points on one day of lessons, highest first. Equals share a rank."""
    query = """WITH totals AS (
                    SELECT pupil_id, sum(points) AS total FROM results WHERE round_id IN
                        (SELECT id FROM rounds WHERE room_id = :room AND day = :day)
                    GROUP BY pupil_id
                )
                SELECT id, name, CASE WHEN total IS NOT NULL THEN rank() OVER (ORDER BY total DESC)
                    END, coalesce(total, 0), team, is_withdrawn
                FROM pupils LEFT JOIN totals ON pupil_id = id
                WHERE room_id = :room AND (total IS NOT NULL OR NOT is_withdrawn)
                ORDER BY total DESC, id"""
    return [StandingLine(*row) for row in db.execute(query, {"room": room.id, "day": day})]


def _line(row: Row, as_frozen: bool = False) -> RoundLine:
    fields = [row[name] for name in (*Result._fields, "activity")]
    status, *figures, activity = (
        json.loads(row["frozen"]) if as_frozen and row["frozen"] else fields
    )
    return RoundLine(
        pupil_id=row["pupil_id"],
        name=row["name"],
        result=Result(Status(status), *figures),
        activity=Activity.unpack(activity, row["extra_time"]),
        joined_late=bool(row["joined_late"]),
        team=row["team"],
        rank=row["rank"],
        points=row["points"],
        excuse=Excuse(row["excuse"]) if row["excuse"] else None,
        own_due_at=row["own_due_at"],
        is_here=abs(time.time() - row["seen_at"]) < SECONDS_HERE,
        is_withdrawn=bool(row["is_withdrawn"]),
    )
