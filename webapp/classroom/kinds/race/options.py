"""What the teacher picks for a race, and the words for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from flask import request
from wtforms import BooleanField, HiddenField, RadioField, SelectChoice

from webapp.game.sizes import CUSTOM, LEVELS, Size
from webapp.play.forms import SizeForm
from webapp.web.forms import lazily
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
    size: Size = LEVELS["beginner"]
    on_mine: OnMine = OnMine.PENALTY
    rank_by: RankBy = RankBy.CARE
    coach: bool = False

    @classmethod
    def read(cls, options: Mapping[str, Any]) -> Self:
        if "size" not in options:
            return cls()
        return cls(
            Size(**options["size"]),
            OnMine(options.get("on_mine", cls.on_mine)),
            RankBy(options.get("rank_by", cls.rank_by)),
            options.get("coach", cls.coach),
        )

    @property
    def seconds_a_mine(self) -> int:
        adds_time = self.rank_by is RankBy.SPEED and self.on_mine is OnMine.PENALTY
        return PENALTY_SECONDS if adds_time else 0

    @property
    def points_a_mine(self) -> int:
        return PENALTY_POINTS if self.rank_by is RankBy.CARE else 0


class RaceFields(SizeForm):
    shown = HiddenField()  # The level and size that the page came with.
    rank_by = RadioField(
        choices=[SelectChoice(choice) for choice in RankBy],
        coerce=RankBy,
        invalid_value_message=lazily(lambda: _("Choose how the round is ranked.")),
    )
    on_mine = RadioField(
        choices=[SelectChoice(choice) for choice in OnMine],
        coerce=OnMine,
        invalid_value_message=lazily(lambda: _("Choose what a mine does.")),
    )
    coach = BooleanField()

    @property
    def chosen_level(self) -> str:
        """The level, or "custom" if the teacher typed a size and left the level alone."""
        level, shown = super().chosen_level, request.form.get("shown", "").split()
        typed = [str(number) for number in self.numbers]
        is_retyped = shown[:1] == [level] and shown[1:] != typed and all(self.numbers)
        return CUSTOM if is_retyped else level
