"""The last hundred games, the skills shown in games, and a year of daily boards.

docs/formats.md has the layout.
"""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import IntEnum
from struct import Struct
from typing import NamedTuple, Self

from webapp.game.sizes import Size
from webapp.puzzles.packing import STORED_SKILLS
from webapp.solo.daily import DailyRecord
from webapp.solo.legacy import upgraded_history
from webapp.solo.packing import ID_LENGTH, day_number, numbered_day
from webapp.solo.sure_moves import Runs
from webapp.solver.skills import Skill

VERSION = 3
GAMES_KEPT = 100
DAYS_KEPT = 400
NO_ID = "00" * ID_LENGTH  # Of most games in a link from version 2.0.

_HEAD = Struct(">BH")
_GAME = Struct(f">{ID_LENGTH}sHBBHIHHBB")
_MOST_TENTHS = 0xFFFF_FFFF


class Cause(IntEnum):
    """Why a mine was hit. These numbers are stored."""

    NONE = 0  # Or the position was too tangled to judge.
    MISTAKE = 1
    NEEDLESS_RISK = 2
    POOR_GUESS = 3
    BAD_LUCK = 4


class DayResult(IntEnum):
    """How a day's board went. These numbers are stored."""

    NONE = 0
    PLAYED = 1
    WON = 2  # At the first try, with no help.


class PastGame(NamedTuple):
    id: str
    day: date
    size: Size
    tenths: int  # Of a second.
    proven: int  # The moves that were certain to be safe,
    judged: int  # out of this many.
    is_won: bool
    no_guess: bool
    practice: bool
    is_daily: bool
    cause: Cause = Cause.NONE  # Of the first mine that was hit, even if it was taken back.
    skill: Skill | None = None  # The one that would have avoided it.
    is_shared: bool = False  # It came by a link, so it may have been known. It sets no record.

    @property
    def seconds(self) -> float:
        return self.tenths / 10

    def is_same_as(self, other: "PastGame") -> bool:
        return self == (other._replace(id=self.id) if NO_ID in (self.id, other.id) else other)

    def was_taken_back_for(self, later: "PastGame") -> bool:
        """Return whether this is a loss, and the other is how the same game ended afterwards."""
        went_on = (later.tenths, later.judged, later.is_won) > (self.tenths, self.judged, False)
        return self.id == later.id != NO_ID and not self.is_won and later.practice and went_on


@dataclass(frozen=True)
class History:
    games: tuple[PastGame, ...] = ()  # Oldest first.
    days: Mapping[date, DayResult] = field(default_factory=dict)
    runs: Runs = field(default_factory=dict)
    is_newer: bool = False  # A later release wrote it in a new format, so it must be left alone.

    def with_game(self, game: PastGame) -> Self:
        """Return the history with a game as its newest. One that was taken back is in it once."""
        # An old copy of the menu may give a new game the id of one that has since been dropped.
        lost = (past for past in self.games[::-1] if past.id == game.id and not past.is_won)
        earlier = next(lost, None) if game.practice else None
        if earlier and earlier.cause:
            game = game._replace(cause=earlier.cause, skill=earlier.skill)
        others = (past for past in self.games if past is not earlier)
        return replace(self, games=(*others, game)[-GAMES_KEPT:])

    def with_day(self, day: date, mark: DayResult) -> Self:
        """Return the history with a daily board marked. Playing it again undoes no win."""
        return replace(self, days={**self.days, day: max(mark, self.days.get(day, mark))})

    def with_run(self, record: DailyRecord) -> Self:
        """Return the history with the days of a run marked, which may be older than it is."""
        run = dict.fromkeys(record.days_of_run[:DAYS_KEPT], DayResult.WON)
        return replace(self, days={**self.days, **run})

    def joined(self, other: "History") -> Self:
        """Return the history with another's games and days in it too, each once."""
        games, place = list(self.games), 0
        for game, ours in self._matched(other):
            if ours:
                place = games.index(ours) + 1
            else:  # A game has no time of day, so it follows the one that it followed there.
                games.insert(place, game)
                place += 1
        games = [game for game in games if not any(map(game.was_taken_back_for, games))]
        games.sort(key=lambda game: game.day)
        days = {day: max(mark, self.days.get(day, mark)) for day, mark in other.days.items()}
        runs = {skill: max(run, self.runs.get(skill, 0)) for skill, run in other.runs.items()}
        return replace(
            self,
            games=tuple(games[-GAMES_KEPT:]),
            days={**self.days, **days},
            runs={**self.runs, **runs},
        )

    def pushed_out_of(self, joined: "History") -> int:
        """Return how many of these games a joined history had no room for."""
        gone = (game for game, kept in joined._matched(self) if not kept)
        return sum(not any(map(game.was_taken_back_for, joined.games)) for game in gone)

    def has_a_game_of(self, other: "History") -> bool:
        return any(ours for _game, ours in self._matched(other))

    def news_to(self, other: "History") -> list[PastGame]:
        """Return the games that another history never had. A full one may have dropped some."""
        since = other.games[0].day if len(other.games) == GAMES_KEPT else date.min
        return [game for game, theirs in other._matched(self) if not theirs and game.day > since]

    def _matched(self, other: "History") -> Iterator[tuple[PastGame, PastGame | None]]:
        """Yield each of another history's games, with ours that is the same, if there is one."""
        unmatched = list(self.games)
        for game in other.games:
            if ours := next(filter(game.is_same_as, unmatched), None):
                unmatched.remove(ours)
            yield game, ours

    def pack(self) -> bytes:
        last = max(self.days, default=None)
        days = [last - timedelta(back) for back in range(DAYS_KEPT)] if last else []
        marks = bytes(self.days.get(day, DayResult.NONE) for day in days)
        # Like bytes compress best side by side, so every game's first byte comes first, and so on.
        games = b"".join(map(_pack_game, self.games))
        columns = b"".join(games[place :: _GAME.size] for place in range(_GAME.size))
        head = _HEAD.pack(len(self.games), day_number(last))
        runs = bytes(self.runs.get(skill, 0) for skill in STORED_SKILLS)
        return bytes([VERSION, len(runs)]) + runs + zlib.compress(head + columns + marks)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        """Return the history in bytes that `pack` made, in this release or another."""
        if packed[0] > VERSION:
            return cls(is_newer=True)
        packed = upgraded_history(packed)
        start = 2 + packed[1]
        runs = {one: run for one, run in zip(STORED_SKILLS, packed[2:start], strict=False) if run}
        plain = zlib.decompress(packed[start:])
        count, last = _HEAD.unpack_from(plain)
        end = _HEAD.size + count * _GAME.size
        games = (_unpack_game(plain[_HEAD.size + place : end : count]) for place in range(count))
        marks = enumerate(plain[end:])
        days = {numbered_day(last - back): DayResult(mark) for back, mark in marks if mark}
        return cls(tuple(games), days, runs)


def _pack_game(game: PastGame) -> bytes:
    bits = game.is_won | game.no_guess << 1 | game.practice << 2 | game.is_daily << 3
    return _GAME.pack(
        bytes.fromhex(game.id),
        day_number(game.day),
        game.size.rows,
        game.size.columns,
        game.size.mines,
        min(game.tenths, _MOST_TENTHS),
        game.judged,
        game.judged - game.proven,
        bits | game.cause << 4 | game.is_shared << 7,
        STORED_SKILLS.index(game.skill) + 1 if game.skill else 0,
    )


def _unpack_game(packed: bytes) -> PastGame:
    game_id, day, rows, columns, mines, tenths, judged, guesses, bits, skill = _GAME.unpack(packed)
    return PastGame(
        game_id.hex(),
        numbered_day(day),
        Size(rows, columns, mines),
        tenths,
        judged - guesses,
        judged,
        is_won=bool(bits & 1),
        no_guess=bool(bits & 2),
        practice=bool(bits & 4),
        is_daily=bool(bits & 8),
        cause=Cause(bits >> 4 & 7),
        is_shared=bool(bits >> 7),
        # A later release may have added the skill.
        skill=STORED_SKILLS[skill - 1] if 0 < skill <= len(STORED_SKILLS) else None,
    )
