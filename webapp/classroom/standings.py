"""Ranks and points: in one round, and over all the rounds of a lesson."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from webapp.classroom.rules import RankBy, Rules
from webapp.game.board import Status


class Result(NamedTuple):
    """How a pupil is doing in a round of any kind. It holds no board, so none can leak."""

    status: str
    score: int  # The higher ranks first, and of two equal finishers the faster.
    seconds: float | None  # With penalties, once the pupil is done.
    percent: int  # Of what there was to do.
    cleared: int  # Cells, or puzzles answered rightly.
    hits: int  # Mines, or puzzles answered wrongly.

    @property
    def is_done(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def time(self) -> float | None:
        """A finisher's."""
        return self.seconds if self.status == Status.WON else None


class RoundLine(NamedTuple):
    pupil_id: int
    name: str
    late: bool
    team: int | None
    result: Result
    rank: int  # These two are written down when the round ends, and never change after.
    points: int


class StandingLine(NamedTuple):
    pupil_id: int
    name: str
    rank: int
    points: int
    team: int | None


def ranked(lines: Sequence[RoundLine], rules: Rules) -> list[RoundLine]:
    """Best first. Equal results share a rank, and neither beats the other."""
    ordered = sorted(lines, key=_merit)
    merits = list(map(_merit, ordered))
    # Under care, a point for finishing would let a blind finisher draw level again.
    for_finishing = rules.rank_by is RankBy.SPEED
    return [
        RoundLine(
            *line[:5],
            bisect_left(merits, merit) + 1,
            len(merits)
            - bisect_right(merits, merit)
            + (for_finishing and line.result.time is not None),
        )
        for line, merit in zip(ordered, merits, strict=True)
    ]


def _merit(line: RoundLine) -> tuple[bool, int, float]:
    """Homework that was never started is behind any that was tried."""
    time = line.result.time
    return line.result.status == Status.READY, -line.result.score, inf if time is None else time
