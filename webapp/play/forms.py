"""The fields that choose a board, on the menu and for a class's round."""

from collections.abc import Mapping, Sequence
from typing import Any

from wtforms import StringField

from webapp.game.sizes import CUSTOM, LEVELS, Size, faults_in
from webapp.game.typed import tidy
from webapp.web.forms import Form, NumberField
from webapp.words.language import _
from webapp.words.names import why_impossible


class SizeForm(Form):
    level = StringField()
    rows = NumberField(default="12")
    columns = NumberField(default="12")
    mines = NumberField(default="20")

    @property
    def size(self) -> Size:
        return Size(*self.numbers) if self.chosen_level == CUSTOM else LEVELS[self.chosen_level]

    @property
    def numbers(self) -> tuple[int, int, int]:
        return self.rows.number or 0, self.columns.number or 0, self.mines.number or 0

    @property
    def chosen_level(self) -> str:
        # Enter in a size field presses none of the menu's level buttons.
        return tidy(self.level.data or CUSTOM)

    def validate(self, extra_validators: Mapping[str, Sequence[Any]] | None = None) -> bool:
        super().validate(extra_validators)
        self.check_size()
        return not self.errors

    def check_size(self) -> None:
        if self.chosen_level == CUSTOM:
            for error in faults_in(*self.numbers):
                self.refuse(error.part, why_impossible(error))
        elif self.chosen_level not in LEVELS:
            self.refuse("level", _("Choose one of the levels shown."))
