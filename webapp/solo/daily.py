"""A player's history with the daily board."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple, Self

_DAY = timedelta(days=1)


def day_at(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


class DailyRecord(NamedTuple):
    tried: date | None = None  # The latest board that was started. Only its first try counts.
    won: date | None = None  # The latest that was won at the first try, unaided,
    run: int = 0  # the days in a row that this made,
    seconds: float | None = None  # and its time.

    @property
    def days_of_run(self) -> list[date]:
        """The days of the latest run, going back from its last."""
        return [self.won - back * _DAY for back in range(self.run)] if self.won else []

    def is_new(self, day: date) -> bool:
        return self.tried is None or self.tried < day

    def after_win(self, day: date, seconds: float) -> Self:
        if self.won and day <= self.won:
            return self
        run = self.run + 1 if self.won == day - _DAY else 1
        return self._replace(won=day, run=run, seconds=seconds)

    def run_on(self, day: date) -> int:
        """Return the days won in a row, or 0 if a whole day has gone by without a win."""
        return self.run if self.won and day - self.won <= _DAY else 0
