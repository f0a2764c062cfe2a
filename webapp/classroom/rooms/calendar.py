"""Dates and times as a class reads them, in its own time zone."""

import time
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from tzlocal import get_localzone

_REST = 30 * 60  # Seconds.


class Calendar(NamedTuple):
    zone_name: str | None  # None for the server's own, which on a laptop is the teacher's.

    @property
    def zone(self) -> tzinfo:
        try:
            return ZoneInfo(self.zone_name) if self.zone_name else get_localzone()
        except LookupError:  # The system's setting names no zone that Python knows.
            return UTC

    @property
    def today(self) -> date:
        return self.day_of(time.time())

    def moment(self, timestamp: float) -> datetime:
        return datetime.fromtimestamp(timestamp, self.zone)

    def day_of(self, timestamp: float) -> date:
        return self.moment(timestamp).date()

    def is_left_overnight(self, began: float, last_used: float) -> bool:
        """Return whether its day is over. What is in use at midnight goes on until it rests."""
        return self.day_of(began) < self.today and time.time() - last_used > _REST

    def end_of(self, day: date) -> float:
        return datetime(day.year, day.month, day.day, 23, 59, 59, tzinfo=self.zone).timestamp()

    def due_in(self, days: int) -> float:
        """Return the end of the day that is so many days from today."""
        return self.end_of(self.today + timedelta(days))


def zone_names() -> list[str]:
    """Return the zones that a teacher can choose from, which are named after cities."""
    cities = (name for name in available_timezones() if "/" in name and "GMT" not in name)
    return ["UTC", *sorted(cities)]
