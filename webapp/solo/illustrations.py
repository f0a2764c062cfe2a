"""The little boards that illustrate how to play."""

from typing import NamedTuple

from webapp.game.grid import Cell
from webapp.game.position import Position
from webapp.game.sizes import Size
from webapp.play.cells import Drawing, Mark, draw
from webapp.play.coach import CLUE, MINE, SAFE
from webapp.words.language import _


class Illustration(NamedTuple):
    title: str
    text: str
    drawing: Drawing


def illustrations() -> list[Illustration]:
    return [
        Illustration(
            _("Open every safe cell"),
            _(
                "Some cells hide mines. Open all the others and you win. Open a mine and you "
                "lose. The first cell that you open is always safe."
            ),
            _picture("..1* .122 .1*1 .111"),
        ),
        Illustration(
            _("Read the numbers"),
            _(
                "A number counts the mines in the eight cells around it. The 1 at row 2, column 2 "
                "touches only one hidden cell, so that cell is a mine."
            ),
            _picture("..1# .12# .1## .1##", {Cell(2, 2): CLUE, Cell(3, 3): MINE}),
        ),
        Illustration(
            _("Flag the mines"),
            _(
                "Switch to Flag, then press a cell to mark it. Press it again to take the flag "
                "off. If you try to open a flagged cell, the game asks you first."
            ),
            _picture("..1# .12# .1F# .1##"),
        ),
        Illustration(
            _("Press a number to go faster"),
            _(
                "When a number has that many flags around it, press it to open its other "
                "neighbours. The 1 at row 3, column 2 has its flag, so it opens the marked cell."
            ),
            _picture("..1# .12# .1F# .1##", {Cell(3, 2): CLUE, Cell(4, 3): SAFE}),
        ),
    ]


def _picture(rows: str, hints: dict[Cell, str] | None = None) -> Drawing:
    marks = {cell: Mark(hint=hint) for cell, hint in (hints or {}).items()}
    return draw(Position(Size(4, 4, 2), tuple(rows.split())), marks)
