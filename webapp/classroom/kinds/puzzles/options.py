"""What the teacher picks for a puzzle round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from wtforms import BooleanField, RadioField, SelectChoice, SelectField

from webapp.classroom.sets.keeping import her_sets
from webapp.solver.skills import SKILLS, Skill
from webapp.web.forms import Form, NumberField, lazily
from webapp.words.language import _

USUAL_LENGTH = 10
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

    @classmethod
    def read(cls, options: Mapping[str, Any]) -> Self:
        if "skill" not in options:
            return cls()
        own = options.get("set_id"), options.get("set_title", "")
        pinned, length = options.get("pinned", False), options.get("length")
        skills = tuple(map(Skill, options.get("set_skills", ())))
        return cls(Skill(options["skill"]), pinned, length, *own, skills)

    @property
    def skills(self) -> Sequence[Skill]:
        """Those that a pupil could meet."""
        if self.set_id:
            return self.set_skills or SKILLS
        return [self.skill] if self.pinned else SKILLS


def _ladder() -> str:
    return _(
        "Otherwise each pupil moves up after {up} right in a row, and down after {down} misses.",
        up=RUN_TO_CLIMB,
        down=MISSES_TO_DROP,
    )


def _sources() -> list[SelectChoice]:
    hers = (SelectChoice(str(one.id), one.title) for one in her_sets())
    return [SelectChoice("", _("The course")), *hers]


class PuzzleFields(Form):
    set = SelectField(choices=_sources, validate_choice=False)
    skill = RadioField(
        choices=[SelectChoice(skill) for skill in SKILLS],
        coerce=Skill,
        invalid_value_message=lazily(lambda: _("Choose one of the skills shown.")),
    )
    pinned = BooleanField(description=lazily(_ladder))
    length = NumberField()
