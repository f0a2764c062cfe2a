"""How well a pupil has a skill now, judged by their latest answers."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.classroom.rounds.results import as_mark
from webapp.solver.skills import SKILLS, Skill
from webapp.words.language import _

RECENT_ANSWERS = 10  # So that September's mistakes do not hide what was learnt since.
SECURE, GROWING = 80, 50  # Percent right.
FEWEST_TO_BE_SECURE = 3


class Level(StrEnum):
    SECURE = auto()
    GROWING = auto()
    WEAK = auto()

    @property
    def sign(self) -> str:
        return {Level.SECURE: "●", Level.GROWING: "◐", Level.WEAK: "○"}[self]

    @property
    def words(self) -> str:
        names = _("secure"), _("getting there"), _("needs practice")
        return dict(zip(Level, names, strict=True))[self]


class Grasp(NamedTuple):
    right: int
    tried: int

    @property
    def percent(self) -> int:
        return as_mark(self.right, self.tried)

    @property
    def level(self) -> Level:
        if self.percent >= SECURE and self.tried >= FEWEST_TO_BE_SECURE:
            return Level.SECURE
        return Level.GROWING if self.percent >= GROWING else Level.WEAK


def grasp_of(by_round: Sequence[tuple[int, int]]) -> Grasp | None:
    """Add up right answers and tries from the last round back, until there are enough to judge."""
    right = tried = 0
    for more_right, more_tried in reversed(by_round):
        right, tried = right + more_right, tried + more_tried
        if tried >= RECENT_ANSWERS:
            break
    return Grasp(right, tried) if tried else None


def to_practise(grasps: Mapping[Skill, Grasp | None]) -> Skill:
    """Return the easiest skill that was tried and is not secure, or else the next one up."""
    tried = {skill: grasp for skill in SKILLS if (grasp := grasps.get(skill))}
    for skill, grasp in tried.items():
        if grasp.level is not Level.SECURE:
            return skill
    return SKILLS[min(max((skill.level + 1 for skill in tried), default=0), len(SKILLS) - 1)]
