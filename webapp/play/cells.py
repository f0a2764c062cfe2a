"""Drawing a position's cells through the cell template.

A template call per cell would make a move ten times slower, so plain cells are drawn once and
remembered. Only the few that carry a mark are drawn afresh.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from webapp.game import position as glyphs
from webapp.game.grid import Cell
from webapp.game.position import Position
from webapp.game.sizes import Size
from webapp.play.coach import CLUE, GUESS, MINE, SAFE, Advice
from webapp.words.language import _, spoken_language
from webapp.words.names import glyph_name, percentage, risk_name

_LOOKS = {
    glyphs.HIDDEN: "hidden",
    glyphs.FLAG: "flag",
    glyphs.BLANK: "blank",
    glyphs.MINE: "mine",
    glyphs.HIT: "hit",
    glyphs.WRONG_FLAG: "wrong",
    **{number: f"n{number}" for number in glyphs.NUMBERS},
}
_PRESSABLE = glyphs.HIDDEN + glyphs.FLAG + glyphs.NUMBERS


class Mark(NamedTuple):
    last: bool = False
    focus: bool = False
    hint: str = ""
    risk: float | None = None
    hits: int = 0  # On a heat map: the pupils who hit this mine,
    heat: float = 0  # and that as a share of the most on any cell.


@dataclass(frozen=True)
class Drawing:
    size: Size
    headers: Markup
    rows: list[Markup]
    playable: bool


def marks_of(
    advice: Advice, *, last: Cell | None = None, focus: Cell | None = None
) -> dict[Cell, Mark]:
    return {
        cell: Mark(cell == last, cell == focus, advice.hints.get(cell, ""), advice.risks.get(cell))
        for cell in {*advice.hints, *advice.risks, last, focus}
        if cell
    }


def draw(position: Position, marks: Mapping[Cell, Mark], *, playable: bool = False) -> Drawing:
    macro, language = get_template_attribute("play/cell.html", "cell"), spoken_language()
    rows = [
        list(map(_plain_cells(macro, language, number, playable), count(1), row))
        for number, row in enumerate(position.rows, start=1)
    ]
    for cell, mark in marks.items():
        drawn = _cell(macro, cell, position.glyph(cell), playable, mark)
        rows[cell.row - 1][cell.column - 1] = drawn
    headers = _headers(get_template_attribute("play/grid.html", "headers"), position.size.columns)
    return Drawing(position.size, headers, [Markup("".join(row)) for row in rows], playable)


@lru_cache(maxsize=50)
def _headers(macro: Callable[[int], Markup], columns: int) -> Markup:
    return macro(columns)


# A row remembers 50 columns of 14 glyphs at most, which bounds all this at about 35 MB.
@lru_cache(maxsize=150)
def _plain_cells(
    macro: Callable[..., str], _language: str, row: int, playable: bool
) -> Callable[[int, str], str]:
    return cache(lambda column, glyph: _cell(macro, Cell(row, column), glyph, playable, Mark()))


def _cell(macro: Callable[..., str], cell: Cell, glyph: str, playable: bool, mark: Mark) -> str:
    odds = None
    if mark.risk is not None:
        odds = {"tenths": percentage(mark.risk), "whole": int(percentage(mark.risk, places=0))}
    pressable = playable and glyph in _PRESSABLE
    return macro(cell, glyph, _LOOKS[glyph], _label(cell, glyph, mark), pressable, mark, odds)


def _label(cell: Cell, glyph: str, mark: Mark) -> str:
    states = [glyph_name(glyph)]
    if mark.hint and glyph != glyphs.HIT:
        hints = {CLUE: _("clue"), SAFE: _("safe"), MINE: _("a mine"), GUESS: _("safest guess")}
        states.append(hints[mark.hint])
    if mark.risk is not None:
        states.append(_("risk {risk}", risk=risk_name(mark.risk)))
    if mark.hits:
        states.append(_("hit by {count}", count=mark.hits))
    return _("Row {row}, column {column}: {state}", **cell._asdict(), state=", ".join(states))
