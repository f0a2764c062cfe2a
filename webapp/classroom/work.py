"""How a pupil is going about a round, and whether they need the teacher. Only she sees this."""

import json
from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple, Self

from webapp.classroom.room import Round
from webapp.classroom.standings import Result
from webapp.solver.judging import Judgement
from webapp.solver.skills import SKILLS, Skill

SECONDS_TO_STICK = 60
SECONDS_TO_GO_QUIET = 90
HASTY_SECONDS = 5  # A wrong answer that came sooner was not thought about.
_REMEMBERED = 5

_as_json = json.JSONEncoder(separators=(",", ":")).encode


class Deed(StrEnum):
    """These letters are stored."""

    SOUND = "s"
    GUESS = "g"  # A risk that was not needed, or a hasty wrong answer.
    MISS = "m"
    HINT = "h"


_TWO_WRONG = {one + other for one, other in product((Deed.GUESS, Deed.MISS), repeat=2)}


class Trouble(Enum):
    """The most pressing first."""

    GUESSING = auto()
    MISSING = auto()
    LEANING = auto()  # On hints.
    STUCK = auto()
    QUIET = auto()


class Need(NamedTuple):
    trouble: Trouble
    amount: int  # How many of the recent deeds, or how many seconds.


class Work(NamedTuple):
    """It is stored as JSON. Times are seconds since the round's start."""

    began: float | None = 0  # None until the pupil starts their homework.
    pressed: float = 0
    advanced: float = 0  # When a cell was last opened, or a puzzle answered.
    proven: int = 0
    guesses: int = 0
    hints: int = 0
    recent: str = ""
    right: tuple[int, ...] = (0,) * len(SKILLS)
    tried: tuple[int, ...] = (0,) * len(SKILLS)

    @property
    def by_skill(self) -> list[tuple[Skill, int, int]]:
        """The right answers and the tries, for each skill that had any."""
        return [row for row in zip(SKILLS, self.right, self.tried, strict=True) if row[2]]

    def begun(self, at: float) -> Self:
        return self._replace(began=at, pressed=at, advanced=at)

    def after_press(self, judgements: Iterable[Judgement], took_hint: bool, at: float) -> Self:
        work = self._replace(pressed=at)
        for judgement in judgements:
            work = work._replace(
                recent=work._recent_and(Deed.GUESS if judgement.is_avoidable else Deed.SOUND),
                advanced=at,
                proven=work.proven + (judgement is Judgement.PROVEN),
                guesses=work.guesses + judgement.is_guess,
            )
        if took_hint:
            work = work._replace(recent=work._recent_and(Deed.HINT), hints=work.hints + 1)
        return work

    def after_answer(self, skill: Skill, is_right: bool, at: float) -> Self:
        is_hasty = at - self.advanced < HASTY_SECONDS
        deed = Deed.SOUND if is_right else Deed.GUESS if is_hasty else Deed.MISS
        return self._replace(
            recent=self._recent_and(deed),
            pressed=at,
            advanced=at,
            guesses=self.guesses + (deed is Deed.GUESS),
            right=tuple(
                n + (is_right and s is skill) for s, n in zip(SKILLS, self.right, strict=True)
            ),
            tried=tuple(n + (s is skill) for s, n in zip(SKILLS, self.tried, strict=True)),
        )

    def seconds_gone(self, round_: Round, now: float) -> float:
        return round_.seconds_gone(now) - (self.began or 0)

    def seconds_left(self, round_: Round, now: float) -> float | None:
        """By the pupil's own clock. Homework with no time limit has only its deadline."""
        if not (minutes := round_.rules.minutes):
            return None
        own = 60 * minutes - (0 if self.began is None else self.seconds_gone(round_, now))
        return max(min(own, inf if round_.ends_at is None else round_.ends_at - now), 0)

    def is_on_the_clock(self, round_: Round, now: float) -> bool:
        return round_.is_running and self.began is not None and self.seconds_left(round_, now) != 0

    def need(self, result: Result, round_: Round, now: float) -> Need | None:
        guesses, misses, hints = map(self.recent.count, (Deed.GUESS, Deed.MISS, Deed.HINT))
        if guesses >= 2:
            return Need(Trouble.GUESSING, guesses)
        if result.is_done or not self.is_on_the_clock(round_, now):
            return None
        if guesses + misses >= 3 or self.recent[-2:] in _TWO_WRONG:
            return Need(Trouble.MISSING, guesses + misses)
        if hints >= 2:
            return Need(Trouble.LEANING, hints)
        silent, idle = (round_.seconds_gone(now) - then for then in (self.pressed, self.advanced))
        if silent >= SECONDS_TO_GO_QUIET:
            # At home, a pupil may well stop for the day.
            return None if round_.rules.days else Need(Trouble.QUIET, int(silent))
        is_stuck = idle >= SECONDS_TO_STICK and self.pressed > self.advanced
        return Need(Trouble.STUCK, int(idle)) if is_stuck else None

    def pack(self) -> str:
        return _as_json(self._asdict())

    @staticmethod
    @lru_cache(maxsize=1024)  # The teacher's page reads every pupil's, and few have changed.
    def unpack(packed: str) -> "Work":
        fields = json.loads(packed)
        return Work(**fields | {name: tuple(fields[name]) for name in ("right", "tried")})

    def _recent_and(self, deed: Deed) -> str:
        return (self.recent + deed)[-_REMEMBERED:]
