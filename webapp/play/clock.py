"""What a clock shows, and the figures that static/clock.css ticks through."""

from functools import lru_cache
from typing import NamedTuple

from webapp.words.names import duration

_MINUTES_AHEAD = 180  # A page left alone for longer has a clock that stops.


class ClockFace(NamedTuple):
    seconds: float
    ticking: bool
    counts_down: bool = False

    @property
    def minutes(self) -> tuple[str, ...]:
        """All before the last colon, from now on."""
        return _minutes_from(int(self.seconds // 60), self.counts_down)

    @property
    def into_minute(self) -> float:
        """How long ago the first of `minutes` began to show."""
        return 59 - int(self.seconds % 60) if self.counts_down else round(self.seconds % 60, 1)


@lru_cache(maxsize=64)
def _minutes_from(now: int, counts_down: bool) -> tuple[str, ...]:
    ahead = (
        range(now, -1, -1)[: _MINUTES_AHEAD + 1]
        if counts_down
        else range(now, now + _MINUTES_AHEAD)
    )
    return tuple(duration(60 * minute)[:-3] for minute in ahead)
