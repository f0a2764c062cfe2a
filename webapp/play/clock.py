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
    def figures(self) -> dict[str, object]:
        minute, second = divmod(self.seconds, 60)
        minutes = _minutes_from(int(minute), self.counts_down)
        return {
            "time": duration(self.seconds),
            "minutes": minutes,
            "minute_count": minutes.count("\n") + 1,
            # How long ago the first of the minutes began to show.
            "into_minute": 59 - int(second) if self.counts_down else f"{second:.1f}",
        }


@lru_cache(maxsize=64)
def _minutes_from(now: int, counts_down: bool) -> str:
    """All before the last colon, a line for each minute from now on."""
    ahead = (
        range(now, -1, -1)[: _MINUTES_AHEAD + 1]
        if counts_down
        else range(now, now + _MINUTES_AHEAD)
    )
    return "\n".join(duration(60 * minute)[:-3] for minute in ahead)
