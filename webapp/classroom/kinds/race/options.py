"""What the teacher picks for a race, and the words for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from webapp.classroom.boards.opening import size_in
from webapp.game.sizes import Size
from webapp.words.language import _

PENALTY_SECONDS = 30  # For each mine, where speed ranks.
PENALTY_POINTS = 25  # For each mine, where care ranks. The manual says why this much.


class OnMine(StrEnum):
    PENALTY = auto()
    OUT = auto()

    @property
    def words(self) -> tuple[str, str]:
        """Its name, and a sentence that explains it."""
        if self is OnMine.OUT:
            return _("Out"), _("They wait for the next round.")
        return _("Penalty"), _(
            "A mine costs {points} under Care, or {seconds} seconds under Speed.",
            points=PENALTY_POINTS,
            seconds=PENALTY_SECONDS,
        )


class RankBy(StrEnum):
    CARE = auto()
    SPEED = auto()

    @property
    def words(self) -> tuple[str, str]:
        """Its name, and a sentence that explains it."""
        if self is RankBy.SPEED:
            return _("Speed"), _(
                "The fastest finisher wins, and the others are ranked by the cells that they clear."
            )
        return _("Care"), _(
            "You score 1 for each percent of the board that you clear, lose {points} for each "
            "mine, and the faster finisher wins a tie.",
            points=PENALTY_POINTS,
        )


@dataclass(frozen=True)
class RaceOptions:
    size: Size
    on_mine: OnMine = OnMine.PENALTY
    rank_by: RankBy = RankBy.CARE
    coach: bool = False
    is_mirrored: bool = True  # Friends compare boards afterwards, so theirs are not.

    @classmethod
    def read(cls, options: Mapping[str, Any]) -> Self:
        return cls(
            size_in(options),
            OnMine(options.get("on_mine", cls.on_mine)),
            RankBy(options.get("rank_by", cls.rank_by)),
            options.get("coach", cls.coach),
            options.get("is_mirrored", cls.is_mirrored),
        )

    @property
    def seconds_a_mine(self) -> int:
        adds_time = self.rank_by is RankBy.SPEED and self.on_mine is OnMine.PENALTY
        return PENALTY_SECONDS if adds_time else 0

    @property
    def points_a_mine(self) -> int:
        return PENALTY_POINTS if self.rank_by is RankBy.CARE else 0
