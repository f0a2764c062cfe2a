"""All of a player's progress, as a link carries it. docs/formats.md has the layout."""

from dataclasses import replace
from datetime import date
from struct import Struct
from typing import NamedTuple, Self

from werkzeug import Response

from webapp.learn.cookie import course_progress, keep_course_progress
from webapp.learn.progress import Progress
from webapp.solo.daily import DailyRecord
from webapp.solo.history import History
from webapp.solo.history_cookie import history, keep_history
from webapp.solo.packing import Saved, day_number, numbered_day, pack_all, unpack_all
from webapp.solo.records import Records
from webapp.solo.saved import SavedGames
from webapp.study.tokens import make_token, read_token
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_PURPOSE = "progress"
_HEAD = Struct(">HHH")


class Totals(NamedTuple):
    """What a player needs in order to tell one bundle from another."""

    played: int
    won: int
    recent_games: int
    last_game: date | None
    answers: int
    mastered: int


class Bundle(NamedTuple):
    """It holds no game in progress, no seat and no class."""

    day: date  # When it was taken from its browser.
    records: Records
    daily: DailyRecord
    history: History
    course: Progress

    @classmethod
    def here(cls, today: date) -> Self:
        """Return this browser's progress, or refuse the request if some of it cannot be read."""
        saved, past, course = SavedGames(), history(), course_progress()
        if past.is_newer or course.is_newer:
            raise RequestRefused(
                _(
                    "Some of this browser's progress was saved by a newer version than this server "
                    "runs, so it can be neither sent nor replaced."
                )
            )
        return cls(today, saved.records, saved.daily, past.with_only_ids(saved.ids), course)

    @classmethod
    def in_token(cls, token: str) -> Self:
        """Return the progress in a link, or refuse the request."""
        return read_token(_PURPOSE, token, lambda _version, packed: cls._unpack(packed))

    @property
    def token(self) -> str:
        records = pack_all(Saved(records=self.records, daily=self.daily))
        course = Progress(self.course.records).pack()
        head = _HEAD.pack(day_number(self.day), len(records), len(course))
        return make_token(_PURPOSE, head + records + course + self.history.pack())

    @property
    def totals(self) -> Totals:
        games = self.history.games
        return Totals(
            sum(record.played for record in self.records.values()),
            sum(record.won for record in self.records.values()),
            len(games),
            games[-1].day if games else None,
            sum(record.tried for record in self.course.records.values()),
            len(self.course.mastered),
        )

    def put_here(self, response: Response) -> Response:
        """Return the response, which replaces this browser's progress."""
        SavedGames().replace_records(self.records, self.daily)
        keep_history(self.history)
        # The puzzles that were answered here must still not count twice.
        course = replace(course_progress(), records=self.course.records)
        return keep_course_progress(course, response)

    @classmethod
    def _unpack(cls, packed: bytes) -> Self:
        day, records_length, course_length = _HEAD.unpack_from(packed)
        middle = _HEAD.size + records_length
        end = middle + course_length
        saved = unpack_all(packed[_HEAD.size : middle])
        course, past = Progress.unpack(packed[middle:end]), History.unpack(packed[end:])
        if course.is_newer or past.is_newer:
            raise ValueError("not a link of this version")
        return cls(numbered_day(day), saved.records, saved.daily, past, course)
