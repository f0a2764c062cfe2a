"""Teams. Each scores the mean of the points of those who took part, whatever its size."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.results import RoundLine


class TeamLine(NamedTuple):
    team: int
    rank: int
    points: float


def smallest_team(pupils: Iterable[Pupil], teams: int) -> int | None:
    sizes = Counter(pupil.team for pupil in pupils)
    return min(range(teams), key=sizes.__getitem__, default=None)


def mean_points(lines: Sequence[RoundLine]) -> dict[int, float]:
    """Return each team's points, rounded as they are shown so that a rank can be checked."""
    points = defaultdict(list)
    for line in lines:
        if line.team is not None and line.points is not None:
            points[line.team].append(line.points)
    return {team: round(fmean(given), 2) for team, given in points.items()}


def ranked_teams(points: Mapping[int, float], teams: int) -> list[TeamLine]:
    shown = [round(points.get(team, 0), 2) for team in range(teams)]
    lines = (
        TeamLine(team, 1 + sum(other > own for other in shown), own)
        for team, own in enumerate(shown)
    )
    return sorted(lines, key=lambda line: line.rank)
