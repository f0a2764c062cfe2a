"""What the teacher picks for a round. Each round keeps its own."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from functools import lru_cache

from webapp.game.sizes import Size
from webapp.solver.skills import Skill

DAY = 24 * 60 * 60
PENALTY_SECONDS = 30  # For each mine, where speed ranks.
PENALTY_POINTS = 25  # For each mine, where care ranks. docs/classroom.md says why this much.


class Kind(StrEnum):
    RACE = auto()
    PUZZLES = auto()


class OnMine(StrEnum):
    PENALTY = auto()
    OUT = auto()


class RankBy(StrEnum):
    CARE = auto()
    SPEED = auto()


@dataclass(frozen=True)
class Rules:
    """They are stored as JSON, so a new one needs only a default that keeps the old meaning."""

    size: Size
    minutes: int | None = None
    on_mine: OnMine = OnMine.PENALTY
    coach: bool = False
    rank_by: RankBy = RankBy.SPEED
    ends_when_done: bool = False
    kind: Kind = Kind.RACE
    skill: Skill = Skill.MINES  # The one that puzzles start from,
    pinned: bool = False  # and stay at.
    days: int | None = None  # For homework, in which `minutes` are each pupil's own.
    length: int | None = None  # Of puzzle homework.
    teams: int = 0

    @property
    def is_race(self) -> bool:
        return self.kind is Kind.RACE

    @property
    def can_be_finished(self) -> bool:
        """In class, puzzles go on until the round ends."""
        return self.is_race or bool(self.length)

    @property
    def seconds_open(self) -> int | None:
        return DAY * self.days if self.days else 60 * self.minutes if self.minutes else None

    @property
    def seconds_a_mine(self) -> int:
        adds_time = self.rank_by is RankBy.SPEED and self.on_mine is OnMine.PENALTY
        return PENALTY_SECONDS if adds_time else 0

    @property
    def points_a_mine(self) -> int:
        return PENALTY_POINTS if self.rank_by is RankBy.CARE else 0


def pack_rules(rules: Rules) -> str:
    return json.dumps(asdict(rules))


@lru_cache(maxsize=256)  # Every request reads its room's and its round's.
def unpack_rules(packed: str) -> Rules:
    fields = json.loads(packed)
    choices = {"on_mine": OnMine, "rank_by": RankBy, "kind": Kind, "skill": Skill}
    fields |= {name: choice(fields[name]) for name, choice in choices.items() if name in fields}
    return Rules(**fields | {"size": Size(**fields["size"])})
