"""What a clock shows, and the figures that static/clock.css ticks through."""

from typing import NamedTuple

_MINUTES_AHEAD = 180  # A page left alone for longer has a clock that stops.


class ClockFace(NamedTuple):
    seconds: float
    ticking: bool
    counts_down: bool = False

    @property
    def coming_minutes(self) -> list[str]:
        """What stands before the last colon, for this minute and for each one that follows."""
        now = int(self.seconds // 60)
        if self.counts_down:
            minutes = range(now, -1, -1)[: _MINUTES_AHEAD + 1]
        else:
            minutes = range(now, now + _MINUTES_AHEAD)
        return [f"{n // 60}:{n % 60:02}" if n >= 60 else str(n) for n in minutes]

    @property
    def into_minute(self) -> float:
        """How many seconds ago this minute began to show."""
        second = self.seconds % 60
        return 59 - int(second) if self.counts_down else round(second, 1)
