"""What a pupil has done in a round, and how much time they have left."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import ceil
from typing import Self

from webapp.board_page.clock_face import ClockFace
from webapp.classroom.rounds.round import Round
from webapp.solver.skills import SKILLS, Skill

HASTY_SECONDS = 5  # A wrong answer that came sooner was not thought about.
_RECENT_MOVES = 5


class MoveKind(StrEnum):
    """How a move or an answer looks to the teacher. These letters are stored."""

    SOUND = "s"
    GUESS = "g"  # A risk that was not needed, or a hasty wrong answer.
    MISS = "m"
    HINT = "h"


@dataclass(frozen=True)
class Activity:
    """What one pupil has done in one round, and when, in seconds since the round's start."""

    began: float | None = 0  # None until the pupil begins their homework.
    pressed: float = 0
    advanced: float = 0  # When a cell was last opened, or a puzzle answered.
    recent: str = ""  # The last few moves, a `MoveKind` each.
    # "proven", "guesses", "hints", and whatever else a kind of round counts.
    counts: Mapping[str, int] = field(default_factory=dict)
    # Right answers and tries, by the skill's name.
    skills: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    extra_time: int = 0  # The pupil's percentage, which is stored with the pupil and not here.

    @property
    def by_skill(self) -> list[tuple[Skill, int, int]]:
        """Each skill that was tried, easiest first, with its right answers and its tries."""
        return [(skill, *self.skills[skill]) for skill in SKILLS if skill in self.skills]

    @property
    def right(self) -> int:
        return sum(right for right, _tried in self.skills.values())

    @property
    def tried(self) -> int:
        return sum(tried for _right, tried in self.skills.values())

    def counting(self, **more: int) -> Self:
        """Return it with these numbers added to its counts."""
        added = {name: self.counts.get(name, 0) + number for name, number in more.items()}
        return replace(self, counts={**self.counts, **added})

    def after_move(self, kind: MoveKind, at: float) -> Self:
        advanced = self.advanced if kind is MoveKind.HINT else at
        recent = (self.recent + kind)[-_RECENT_MOVES:]
        return replace(self, pressed=at, advanced=advanced, recent=recent)

    def after_answer(self, skill: Skill, is_right: bool, at: float) -> Self:
        is_guess = not is_right and at - self.advanced < HASTY_SECONDS
        kind = MoveKind.SOUND if is_right else MoveKind.GUESS if is_guess else MoveKind.MISS
        right, tried = self.skills.get(skill, (0, 0))
        skills = {**self.skills, skill: (right + is_right, tried + 1)}
        return replace(self.after_move(kind, at).counting(guesses=is_guess), skills=skills)

    def seconds_gone(self, round_: Round) -> float:
        """Return the time on the pupil's own clock, which in homework starts when they do."""
        return 0 if self.began is None else round_.seconds_gone - self.began

    def seconds_left(self, round_: Round) -> float | None:
        """Return None if there is no time limit."""
        if (limit := round_.time_limit(self.extra_time)) is None:
            return None
        left = limit - self.seconds_gone(round_)
        if round_.is_homework and round_.ends_at:
            left = min(left, round_.ends_at - time.time())
        return max(left, 0)

    def is_on_the_clock(self, round_: Round) -> bool:
        return round_.is_running and self.began is not None and self.seconds_left(round_) != 0

    def clock_face(self, round_: Round) -> ClockFace:
        left = self.seconds_left(round_)
        if left is None:
            return ClockFace(self.seconds_gone(round_), ticking=True)
        return ClockFace(ceil(left), ticking=True, counts_down=True)

    def pack(self) -> str:
        return json.dumps({name: v for name, v in vars(self).items() if name != "extra_time"})

    @classmethod
    def unpack(cls, packed: str, extra_time: int) -> Self:
        return cls(**json.loads(packed), extra_time=extra_time)
