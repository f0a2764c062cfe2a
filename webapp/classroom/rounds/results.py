"""Results, and the ranks and points that they earn."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from webapp.classroom.rounds.rules import Rules
from webapp.game.board import Status


class Result(NamedTuple):
    """How a pupil is doing in a round of any kind. It holds no board, so none can leak."""

    status: Status = Status.PLAYING  # READY is homework that is not begun, and LOST is out.
    score: int = 0  # The higher ranks first, and of two equal finishers the faster.
    seconds: float | None = None  # With penalties, once the pupil is done.
    percent: int = 0  # Of what there was to do.

    @property
    def is_done(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def time(self) -> float | None:
        """The seconds that a finisher took. None for anyone else."""
        return self.seconds if self.status is Status.WON else None


class RoundLine(NamedTuple):
    """One pupil's line in the table of a round."""

    pupil_id: int
    name: str
    late: bool
    team: int | None
    result: Result
    rank: int  # Rank and points are written down when the round ends, and never change after.
    points: int


class StandingLine(NamedTuple):
    """One pupil's line in the table of all the rounds that have ended."""

    pupil_id: int
    name: str
    rank: int
    points: int
    team: int | None


def ranked(lines: Sequence[RoundLine], rules: Rules) -> list[RoundLine]:
    """Return the lines with their ranks and points, best first.

    A pupil gets a point for each pupil beaten. Equal results share a rank.
    """
    ordered = sorted(lines, key=_merit)
    merits = [_merit(line) for line in ordered]
    with_ranks = []
    for line, merit in zip(ordered, merits, strict=True):
        ahead, beaten = bisect_left(merits, merit), len(merits) - bisect_right(merits, merit)
        bonus = rules.about.rewards_finishing and line.result.status is Status.WON
        with_ranks.append(line._replace(rank=ahead + 1, points=beaten + bonus))
    return with_ranks


def _merit(line: RoundLine) -> tuple[bool, int, float]:
    """Return what to sort by. Homework that was never begun is behind any that was tried."""
    time = line.result.time
    return line.result.status is Status.READY, -line.result.score, inf if time is None else time
