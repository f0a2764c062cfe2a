"""The fields that choose a board, on the menu and for a class's round."""

from collections.abc import Mapping, Sequence
from typing import Any

from wtforms import RadioField, SelectChoice

from webapp.game.sizes import CUSTOM, LEVELS, LONGEST_SIDE, Size, faults_in
from webapp.game.typed_moves import tidy
from webapp.web.forms import Form, NumberField, lazily
from webapp.words.labels import why_impossible
from webapp.words.language import _


class SizeForm(Form):
    levels, longest_side = LEVELS, LONGEST_SIDE

    level = RadioField(
        choices=[SelectChoice(level) for level in (*LEVELS, CUSTOM)],
        default=CUSTOM,  # Enter in a size field presses none of the menu's level buttons.
        coerce=tidy,
        invalid_choice_message=lazily(lambda: _("Choose one of the levels shown.")),
    )
    rows = NumberField(default=12)
    columns = NumberField(default=12)
    mines = NumberField(default=20)

    @property
    def size(self) -> Size:
        return Size(*self.numbers) if self.chosen_level == CUSTOM else LEVELS[self.chosen_level]

    @property
    def numbers(self) -> tuple[int, int, int]:
        return self.rows.data or 0, self.columns.data or 0, self.mines.data or 0

    @property
    def chosen_level(self) -> str:
        return str(self.level.data)

    def validate(self, extra_validators: Mapping[str, Sequence[Any]] | None = None) -> bool:
        super().validate(extra_validators)
        self.check_size()
        return not self.errors

    def check_size(self) -> None:
        if self.chosen_level == CUSTOM:
            for error in faults_in(*self.numbers):
                self.refuse(error.part, why_impossible(error))
