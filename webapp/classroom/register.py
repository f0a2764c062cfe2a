"""The teacher's own view of a round: each pupil's result and work, and who needs her first."""

from collections.abc import Mapping
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.scoreboard import RoundScores
from webapp.classroom.standings import RoundLine
from webapp.classroom.store import results
from webapp.classroom.work import Need, Work


class Row(NamedTuple):
    line: RoundLine
    work: Work | None  # None in a round from before moves were judged.
    need: Need | None
    is_live: bool  # The pupil can still play.


def register_of(db: Connection, scores: RoundScores, now: float) -> list[Row]:
    works: Mapping[int, Work] = results.works(db, scores.round)
    round_, rows = scores.round, []
    for line in scores.lines:
        work = works.get(line.pupil_id)
        need = work.need(line.result, round_, now) if work and round_.is_running else None
        rows.append(Row(line, work, need, (work or Work()).is_on_the_clock(round_, now)))
    return sorted(rows, key=_urgency)


def _urgency(row: Row) -> tuple[float, int]:
    return (row.need.trouble.value, -row.need.amount) if row.need else (inf, 0)
