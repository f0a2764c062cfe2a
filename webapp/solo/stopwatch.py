"""A game's stopwatch. The present time is passed in, so it never reads a clock itself."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stopwatch:
    banked: float = 0  # Seconds counted before the last stop.
    running_since: float = 0  # Zero while it is stopped.

    @property
    def is_running(self) -> bool:
        return bool(self.running_since)

    def seconds(self, now: float) -> float:
        return self.banked + max(now - self.running_since, 0) if self.is_running else self.banked

    def started(self, now: float) -> "Stopwatch":
        return self if self.is_running else Stopwatch(self.banked, now)

    def stopped(self, now: float) -> "Stopwatch":
        return Stopwatch(self.seconds(now))
