"""All of a player's progress, as a link carries it. docs/formats.md has the layout."""

import json
import secrets
import zlib
from datetime import date
from struct import Struct
from typing import NamedTuple, Self

from werkzeug import Response

from webapp.course.mastery import Mastery
from webapp.course.store import course_progress, keep_course_progress
from webapp.progress import counts
from webapp.progress.ledger import Ledger
from webapp.progress.store import Ledgers, keep_ledgers, kept_ledgers
from webapp.solo.daily import DailyRecord, day_at
from webapp.solo.history import History
from webapp.solo.packing import Saved, day_number, numbered_day, pack_all, unpack_all
from webapp.solo.records import Records
from webapp.solo.store.games import SavedGames
from webapp.solo.store.history import history, keep_history
from webapp.web.errors import RequestRefused
from webapp.web.tokens import PROGRESS_LINK
from webapp.words.language import _

_HEAD = Struct(">HHHH")


class Totals(NamedTuple):
    """What a player needs in order to tell one bundle from another."""

    played: int
    won: int
    recent_games: int
    run: int
    answers: int
    mastered: int


class Bundle(NamedTuple):
    """It holds no game in progress, no seat and no class."""

    day: date  # When it was taken from its browser.
    records: Records
    daily: DailyRecord
    history: History
    course: Mastery
    games: Ledger = Ledger()
    answers: Ledger = Ledger()
    has_ledgers: bool = True  # A link from version 2.0 has only a share named after itself.

    @classmethod
    def here(cls, now: float) -> Self:
        """Return this browser's progress, or refuse the request if some of it cannot be read."""
        saved, past, course, kept = SavedGames(), history(), course_progress(), kept_ledgers()
        if past.is_newer or course.is_newer:
            raise RequestRefused(
                _(
                    "Some of this browser's progress was saved by a newer version than this server "
                    "runs, so it can be neither sent nor added to."
                )
            )
        answers = kept.answers if kept.resets == course.resets else Ledger()
        bundle = cls(day_at(now), saved.records, saved.daily, past, course, kept.games, answers)
        return bundle.caught_up(share_name(now, secrets.randbits(32)))

    @property
    def token(self) -> str:
        records, course = (
            pack_all(Saved(records=self.records, daily=self.daily)),
            self.course.pack(),
        )
        shares = json.dumps([self.games.shares, self.answers.shares], separators=(",", ":"))
        past = self.history.pack()
        head = _HEAD.pack(day_number(self.day), len(past), len(records), len(course))
        return PROGRESS_LINK.make(head + past + zlib.compress(records + course + shares.encode()))

    def totals_on(self, today: date) -> Totals:
        return Totals(
            sum(record.played for record in self.records.values()),
            sum(record.won for record in self.records.values()),
            len(self.history.games),
            self.daily.run_on(today),
            self.course.tried,
            len(self.course.with_sure_moves(self.history.runs).mastered),
        )

    def caught_up(self, new_name: str) -> Self:
        """Return the bundle with all that its ledgers lack as its own device's share."""
        return self._replace(
            games=self.games.caught_up(counts.of_records(self.records), new_name),
            answers=self.answers.caught_up(counts.of_skills(self.course.records), new_name),
        )

    def keep_its_ledgers(self, response: Response) -> Response:
        return keep_ledgers(Ledgers(self.games, self.answers, self.course.resets), response)

    def put_here(self, response: Response) -> Response:
        """Return the response, which makes this the browser's progress."""
        SavedGames().replace_records(self.records, self.daily)
        keep_history(self.history)
        return self.keep_its_ledgers(keep_course_progress(self.course, response))

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        day, past_length, records_length, course_length = _HEAD.unpack_from(packed)
        past, rest = _cut(packed[_HEAD.size :], past_length)
        records, rest = _cut(zlib.decompress(rest), records_length)
        course, shares = _cut(rest, course_length)
        bundle, (games, answers) = cls.of_parts(day, records, course, past), json.loads(shares)
        return bundle._replace(
            games=Ledger(counts.of_records(bundle.records), games),
            answers=Ledger(counts.of_skills(bundle.course.records), answers),
        )

    @classmethod
    def of_parts(cls, day: int, records: bytes, course: bytes, past: bytes) -> Self:
        saved, skills, games = unpack_all(records), Mastery.unpack(course), History.unpack(past)
        if skills.is_newer or games.is_newer:
            raise ValueError("not a link of this version")
        return cls(numbered_day(day), saved.records, saved.daily, games, skills)


def share_name(made_at: float, tag: int) -> str:
    """Return a name for a share in a ledger, which sorts after those made earlier."""
    return f"{int(made_at):09x}{tag:x}"


def _cut(packed: bytes, length: int) -> tuple[bytes, bytes]:
    return packed[:length], packed[length:]
