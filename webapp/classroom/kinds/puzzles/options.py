"""What the teacher picks for a puzzle round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from webapp.puzzles.dealer import skill_for
from webapp.puzzles.puzzle import Ask
from webapp.solver.skills import SKILLS, Skill

RUN_TO_CLIMB = 3
MISSES_TO_DROP = 2


@dataclass(frozen=True)
class PuzzleOptions:
    skill: Skill = SKILLS[0]  # The one that pupils start at,
    pinned: bool = False  # and whether they stay there.
    length: int | None = None  # Without one, puzzles go on until the round ends.
    set_id: int | None = None  # Of the teacher's own questions, which replace the course's.
    set_title: str = ""  # As it was when the round started.
    set_skills: Sequence[Skill] = ()
    asks: Sequence[Ask] = ()  # The only questions that are dealt, in turn, if there are any.

    @classmethod
    def read(cls, options: Mapping[str, Any]) -> Self:
        if "skill" not in options:
            return cls()
        own = options.get("set_id"), options.get("set_title", "")
        pinned, length = options.get("pinned", False), options.get("length")
        skills = tuple(map(Skill, options.get("set_skills", ())))
        asks = tuple(map(Ask, options.get("asks", ())))
        return cls(Skill(options["skill"]), pinned or bool(asks), length, *own, skills, asks)

    @property
    def skills(self) -> Sequence[Skill]:
        """Those that a pupil could meet."""
        if self.set_id:
            return self.set_skills or SKILLS
        if self.asks:
            return [skill_for(ask, self.skill) for ask in self.asks]
        return [self.skill] if self.pinned else SKILLS
