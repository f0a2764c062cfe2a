"""Charts of recent games, as places from 0 to 100 across and down for a template to draw."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import ceil, floor
from statistics import median
from typing import NamedTuple

from webapp.game.sizes import LEVELS
from webapp.solo.history import PastGame
from webapp.solo.records import Category
from webapp.words.labels import duration, share

TREND_OVER = 5  # Games.

_MOST_STEPS = 4
_ROUND_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)
# A game that was left running over lunch must not flatten all the others.
_TALLEST = 3  # Times the median.


class Dot(NamedTuple):
    x: float
    y: float
    trend_y: float
    is_won: bool


class Chart(NamedTuple):
    dots: list[Dot]  # Oldest first.
    scale: list[str]  # Evenly spaced, from the top down.
    typical: float  # Of the last few games.


def time_charts(games: Sequence[PastGame]) -> dict[Category, Chart]:
    """Return a chart for each record that has wins which could have set it, easiest level first."""
    wins: dict[Category, list[PastGame]] = {
        Category(level, no_guess): [] for level in LEVELS for no_guess in (True, False)
    }
    for game in games:
        category = Category(game.size.level, game.no_guess)
        if game.is_won and not game.practice and not game.is_shared and category in wins:
            wins[category].append(game)
    return {category: _time_chart(won) for category, won in wins.items() if won}


def proven_chart(games: Sequence[PastGame]) -> Chart | None:
    """Return a chart of the share of each game's moves that were proven, if any were judged."""
    judged = [game for game in games if game.judged]
    if not judged:
        return None
    least = min(_percent_proven([game]) for game in judged)
    step = next(step for step in (5, 10, 25) if least >= 100 - _MOST_STEPS * step)
    bottom = min(floor(least / step) * step, 100 - 2 * step)
    scale = [share(percent / 100) for percent in range(100, bottom - 1, -step)]
    dots = _dots(judged, _percent_proven, bottom, 100)
    return Chart(dots, scale, _percent_proven(judged[-TREND_OVER:]) / 100)


def _time_chart(wins: Sequence[PastGame]) -> Chart:
    longest = max(game.seconds for game in wins)
    tallest = max(min(longest, _TALLEST * _median_time(wins)), 1)
    step = next(step for step in _round_steps() if tallest <= _MOST_STEPS * step)
    top = ceil(tallest / step) * step
    scale = [duration(seconds) for seconds in range(top, -1, -step)]
    if longest > top:
        scale[0] += "+"
    return Chart(_dots(wins, _median_time, 0, top), scale, _median_time(wins[-TREND_OVER:]))


def _percent_proven(games: Sequence[PastGame]) -> float:
    return 100 * sum(game.proven for game in games) / sum(game.judged for game in games)


def _median_time(games: Sequence[PastGame]) -> float:
    return median(game.seconds for game in games)


def _round_steps() -> Iterator[int]:
    yield from _ROUND_SECONDS
    yield from (3600 * 2**power for power in count())


def _dots(
    games: Sequence[PastGame], measure: Callable[[Sequence[PastGame]], float], bottom: int, top: int
) -> list[Dot]:
    """Return a dot for each game, whose trend is the measure of it and the few before it."""

    def down(some: Sequence[PastGame]) -> float:
        return round(100 * (top - min(measure(some), top)) / (top - bottom), 1)

    return [
        Dot(
            round(100 * (number - 0.5) / len(games), 1),
            down([game]),
            down(games[:number][-TREND_OVER:]),
            game.is_won,
        )
        for number, game in enumerate(games, start=1)
    ]
