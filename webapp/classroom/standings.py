"""Ranks and points: in one round, and over all the rounds of a lesson."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from webapp.classroom.race import Round
from webapp.classroom.room import Pupil
from webapp.game.board import Status


class Result(NamedTuple):
    """How a race stands. Scoreboards read these, and never unpack a board."""

    pupil_id: int
    status: str
    cleared: int
    hits: int
    seconds: float | None  # With penalties.
    late: bool


class Place(NamedTuple):
    result: Result
    rank: int
    points: int
    progress: float  # From 0 at the opening to 1 at the finish.


class Line(NamedTuple):
    """A pupil's line on a scoreboard."""

    pupil: Pupil
    rank: int | None
    place: Place | None  # In the latest round, unless they came after it.
    total: int


def places(round_: Round, results: Sequence[Result]) -> dict[int, Place]:
    """By pupil id, best first. Equal results share a rank, and neither beats the other."""
    keys = sorted(map(_merit, results))
    head_start = round_.opening.cleared
    to_clear = round_.opening.size.safe_cells - head_start
    return {
        result.pupil_id: Place(
            result,
            rank=bisect_left(keys, _merit(result)) + 1,
            points=len(keys) - bisect_right(keys, _merit(result)) + (result.status == Status.WON),
            progress=(result.cleared - head_start) / to_clear,
        )
        for result in sorted(results, key=_merit)
    }


def totals(rounds: Iterable[dict[int, Place]]) -> Counter[int]:
    """Points by pupil id."""
    points: Counter[int] = Counter()
    for round_places in rounds:
        points.update({pupil_id: place.points for pupil_id, place in round_places.items()})
    return points


def by_round(pupils: Iterable[Pupil], latest: dict[int, Place], points: Counter[int]) -> list[Line]:
    """In the order of the latest round."""
    lines = [Line(p, None, latest.get(p.id), points[p.id]) for p in pupils]
    ranked = [line._replace(rank=line.place.rank) for line in lines if line.place]
    return sorted(ranked, key=lambda line: line.rank or 0) + [x for x in lines if not x.place]


def by_points(lines: Sequence[Line]) -> list[Line]:
    """The standing. Pupils with equal points share a rank, and keep their order."""
    keys = sorted(-line.total for line in lines)
    ordered = sorted(lines, key=lambda line: -line.total)
    return [line._replace(rank=bisect_left(keys, -line.total) + 1) for line in ordered]


def _merit(result: Result) -> tuple[int, float]:
    """Finishers by time, then the rest by cells cleared."""
    return (0, result.seconds or 0) if result.status == Status.WON else (1, -result.cleared)
