"""The analyser's form, which takes a position as text, and the builder's."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import webencodings
from flask import abort, request
from werkzeug.datastructures import FileStorage
from wtforms import StringField, TextAreaField

from webapp.analyser.sketch import Sketch, Way
from webapp.board_page.checked_odds import NoAnalysis, checked_odds
from webapp.game.grid import Cell
from webapp.game.notation import (
    PositionFlaw,
    UnreadablePosition,
    address_of,
    read_position,
)
from webapp.game.sizes import LONGEST_SIDE, ImpossibleSize, faults_in
from webapp.game.typed_moves import UnreadableMove, read_cells
from webapp.web.forms import Form, NumberField
from webapp.web.solver_queue import Busy
from webapp.words.labels import why_impossible
from webapp.words.language import _, sentences
from webapp.words.positions import what_was_left_out, why_unreadable
from webapp.words.skills import why_cells_unread

LONGEST_TEXT = 64_000
# Far more than a position needs, so that a picture chosen by mistake is refused in the form.
LARGEST_REQUEST = 1024 * 1024

_NOT_TEXT = re.compile(r"[\x00-\x08]|\A%PDF")
# What the result quotes of the text must fit in its address, beside a 50×50 position.
_LINES_QUOTED, _LONGEST_QUOTE = 3, 30


class PositionForm(Form):
    position = TextAreaField()
    mines = NumberField()

    def take(self, file: FileStorage) -> None:
        """Put a file's text in place of what was pasted, or raise `NoAnalysis` if it has none."""
        text = webencodings.decode(file.read(), "utf-8")[0]
        if not text.strip() or len(text) > LONGEST_TEXT or _NOT_TEXT.search(text):
            raise NoAnalysis(
                _(
                    "That file holds no position as text. The analyser reads text files, such as "
                    ".mine, .board and .txt. It cannot read pictures, PDFs or replays."
                )
            )
        self.position.data = text

    def query(self) -> dict[str, object]:
        """Return the query of the result's address, which also quotes what was ignored."""
        text = self.position.data or ""
        if len(text) > LONGEST_TEXT:
            raise NoAnalysis(_("The text may have up to {most} characters.", most=LONGEST_TEXT))
        position, left_out = read_position(text, self.mines.data)
        lines = text.splitlines()
        quoted = [shortened(lines[number - 1]) for number in left_out.lines[:_LINES_QUOTED]]
        try:
            checked_odds(position)
        except NoAnalysis as error:
            raise NoAnalysis(sentences(str(error), what_was_left_out(left_out))) from None
        return address_of(position) | {
            "ignored": quoted,
            "more": len(left_out.lines) - len(quoted) or None,
            "corner": "{}-{}".format(*left_out.corner) if left_out.has_margin else None,
            "unused": self.mines.data if self.mines.data != position.size.mines else None,
        }

    def to_edit(self) -> dict[str, object] | None:
        """Return the builder's query for the text, even if it is impossible, unless unreadable."""
        with suppress(UnreadablePosition, ImpossibleSize):
            if len(text := self.position.data or "") <= LONGEST_TEXT:
                return address_of(read_position(text, self.mines.data)[0])
        return None

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Turn whatever is wrong with the position into an error on its field."""
        try:
            yield
        except UnreadablePosition as error:
            self.refuse(
                "mines" if error.flaw is PositionFlaw.NO_TOTAL else "position",
                why_unreadable(error),
            )
        except ImpossibleSize as error:
            self.refuse("mines", why_impossible(error))
        except (NoAnalysis, Busy) as error:
            self.refuse("position", str(error))


def shortened(text: str) -> str:
    text = text.strip()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


class SketchForm(Form):
    tool = StringField()
    cells = StringField()
    rows = NumberField()
    columns = NumberField()
    mines = NumberField()

    @property
    def sides(self) -> tuple[int, int]:
        return self.rows.data or 0, self.columns.data or 0

    def applied_to(self, sketch: Sketch, pressed: Cell | None) -> Sketch:
        """Return the sketch with the posted presses and total, or give the fields errors."""
        if self.tool.data not in sketch.way.tools:
            abort(400)
        self._step(sketch)
        for fault in faults_in(*self.sides, 1):
            self.refuse(fault.part if fault.part != "mines" else "rows", why_impossible(fault))
        cells = [pressed] if pressed else []
        try:
            cells += read_cells(self.cells.data or "", sketch.picture.size)
        except UnreadableMove as error:
            self.refuse("cells", why_cells_unread(error.typo, sketch.picture.size))
        if sketch.way is Way.NUMBERS and self.mines.data is None:
            self.refuse("mines", _("Give the number of mines on the whole board, flagged or not."))
        if self.errors:
            return sketch
        before = sketch.picture
        for cell in cells:
            if sketch.picture.glyph(cell) == before.glyph(cell):  # Or it would be undone.
                sketch = sketch.pressed(cell, self.tool.data)
        return sketch if sketch.way is Way.MINES else replace(sketch, total=self.mines.data or 0)

    def _step(self, sketch: Sketch) -> None:
        """Change the number whose + or − was pressed, as far as its limits allow."""
        for field, most in (
            (self.rows, LONGEST_SIDE),
            (self.columns, LONGEST_SIDE),
            (self.mines, sketch.grid.all.bit_count() - 1),
        ):
            change = {f"more-{field.name}": 1, f"fewer-{field.name}": -1}
            if (step := change.get(request.form.get("step", ""))) and field.data is not None:
                field.data = min(max(field.data + step, 1), most)
