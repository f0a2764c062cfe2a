"""The form that chooses what to ask of a position."""

import re
from contextlib import suppress

from flask import request
from wtforms import RadioField, SelectChoice, StringField, ValidationError

from webapp.game.grid import Cell
from webapp.game.position import HIDDEN, Position
from webapp.game.typed_moves import UnreadableMove, read_cells
from webapp.puzzles.puzzle import Ask
from webapp.solver.odds import Odds
from webapp.web.forms import Form, lazily
from webapp.words.language import _


class AskForm(Form):
    ask = RadioField(
        id="what-to-ask",  # The form itself is #ask.
        choices=[SelectChoice(ask) for ask in Ask],
        coerce=Ask,
        invalid_value_message=lazily(lambda: _("Choose what to ask.")),
    )
    cell = StringField()

    def validate_cell(self, field: StringField) -> None:
        is_pressed = any(re.fullmatch(r"\d+-\d+", name) for name in request.form)
        if (field.data or "").strip() and self.ask.data is not Ask.CHANCE and not is_pressed:
            raise ValidationError(
                _("Only a chance is about one cell. Choose that question, or empty this field.")
            )

    def question(self, position: Position) -> tuple[Ask, Cell | None]:
        """Return what is asked, and of which cell. Pressing a cell asks for its chance."""
        for cell in position.size.grid.cells(position.unopened):
            if "{}-{}".format(*cell) in request.form:
                return Ask.CHANCE, cell
        with suppress(UnreadableMove):
            if len(cells := read_cells(self.cell.data or "", position.size)) == 1:
                return self.ask.data, cells[0]
        return self.ask.data, None


def form_asking(odds: Odds | None, position: Position) -> AskForm:
    """Return the form, set to the first question that the position has an answer to."""
    if not odds or odds.safe:
        return AskForm(ask=Ask.SAFE)
    return AskForm(ask=Ask.MINES if odds.mines & position.showing(HIDDEN) else Ask.SAFEST)
