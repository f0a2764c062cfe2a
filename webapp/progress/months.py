"""A month of daily boards, laid out as a calendar."""

from calendar import Calendar
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from babel.dates import format_skeleton

from webapp.solo.history import DayResult
from webapp.words.language import spoken_locale


class Day(NamedTuple):
    number: int
    mark: str  # "won", "played" or "none".
    is_today: bool


class Month(NamedTuple):
    name: str
    weekdays: list[tuple[str, str]]  # Each one's initial and name.
    weeks: list[list[Day | None]]
    earlier: date | None  # The first day of the month before, if there is anything to see.
    later: date | None


def month_of(marks: Mapping[date, DayResult], today: date, asked: str) -> Month:
    """Return the month of the day that was asked for, or the nearest that has anything to show."""
    oldest, newest, day = min([today, *marks]), max([today, *marks]), today
    with suppress(ValueError):
        day = min(max(date.fromisoformat(asked), oldest), newest)
    first, locale = day.replace(day=1), spoken_locale()
    earlier, later = ((first + timedelta(days)).replace(day=1) for days in (-1, 31))
    calendar, names = Calendar(locale.first_week_day), locale.days["stand-alone"]

    def shown(day: date) -> Day | None:
        mark = marks.get(day, DayResult.NONE).name.lower()
        return Day(day.day, mark, day == today) if day.month == first.month else None

    return Month(
        format_skeleton("yMMMM", first, locale=locale),
        [(names["narrow"][day], names["wide"][day]) for day in calendar.iterweekdays()],
        [list(map(shown, week)) for week in calendar.monthdatescalendar(first.year, first.month)],
        earlier if oldest < first else None,
        later if later <= newest else None,
    )
