"""Drawing a position's cells through the cell template.

A template call per cell would make a move ten times slower. So each kind of cell is drawn once,
with placeholders for its row and column, and a row is put together from those.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import getitem
from typing import Any, NamedTuple

from flask import current_app
from markupsafe import Markup

from webapp.game import position as glyphs
from webapp.game.grid import Cell
from webapp.game.moves import Tool
from webapp.game.position import Position
from webapp.game.sizes import LONGEST_SIDE
from webapp.play.browser import Browser
from webapp.play.coach import CLUE, GUESS, MINE, MISSED, RIGHT, SAFE, WRONG, Advice
from webapp.play.effort import draw_in_turn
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
_WIDEST_TEXT = 23  # Columns that fit 80 characters with their numbers written across.
_ROW, _COLUMN, _CELLS = "\1", "\2", "\3"  # Placeholders, which no translation holds.


class Mark(NamedTuple):
    last: bool = False
    focus: bool = False
    hint: str = ""
    risk: float | None = None
    ticked: bool | None = None  # In a puzzle, where the cell is a checkbox.
    hits: int = 0  # On a heat map: the pupils who hit this mine or ticked this cell,
    heat: float = 0  # and that as a share of the most on any cell.


class Part(NamedTuple):
    """Some rows and columns of a board, which keep their numbers."""

    rows: range
    columns: range


class Extent(NamedTuple):
    rows: int
    columns: int


class Drawing(NamedTuple):
    size: Extent
    headers: Markup
    rows: tuple[Markup, ...]


class _Box(NamedTuple):
    """The checkbox that changes a cell's flag with no page load."""

    name: str
    label: str
    for_keyboard: bool
    has_focus: bool


class _Pen:
    """All that a cell's markup depends on besides the cell, and the markup of plain ones."""

    def __init__(self, macros: Any, playable: bool, instant_flags: bool) -> None:
        self.macros, self.playable, self.instant_flags = macros, playable, instant_flags
        self.row = str(macros.row(_ROW, _CELLS, playable))
        plain = {glyph: _cell(self, glyph, Mark(), None) for glyph in _LOOKS}
        self.columns = [
            {glyph: cell.replace(_COLUMN, str(column)) for glyph, cell in plain.items()}
            for column in range(1, LONGEST_SIDE + 1)
        ]


def marks_of(
    advice: Advice, *, last: Cell | None = None, focus: Cell | None = None
) -> dict[Cell, Mark]:
    return {
        cell: Mark(cell == last, cell == focus, advice.hints.get(cell, ""), advice.risks.get(cell))
        for cell in {*advice.hints, *advice.risks, last, focus}
        if cell
    }


def draw(
    position: Position,
    marks: Mapping[Cell, Mark],
    browser: Browser = Browser.PLAIN,
    tool: Tool | None = None,
    *,
    part: Part | None = None,
) -> Drawing:
    """With a `tool`, it can be played."""
    macros = current_app.jinja_env.get_template("play/cell.html").module
    playable = tool is not None
    pen = _pen(macros, spoken_language(), playable, playable and browser.has_instant_flags)
    size = position.size
    down, across = part or (range(1, size.rows + 1), range(1, size.columns + 1))
    marked: dict[int, list[tuple[int, Mark]]] = {}
    for (row, column), mark in marks.items():
        if column in across:
            marked.setdefault(row, []).append((column, mark))
    rows = (
        _row(pen, row, position.rows[row - 1], across, marked[row], tool)
        if row in marked
        else _plain_row(pen, row, position.rows[row - 1], across)
        for row in down
    )
    headers = _headers(pen, across, not browser.is_graphical and len(across) > _WIDEST_TEXT)
    extent = Extent(len(down), len(across))
    return Drawing(extent, headers, tuple(draw_in_turn(size, rows)))


@lru_cache(maxsize=32)  # About 300 KB each, and three for each language in use.
def _pen(macros: Any, _language: str, playable: bool, instant_flags: bool) -> _Pen:
    return _Pen(macros, playable, instant_flags)


@lru_cache(maxsize=50)
def _headers(pen: _Pen, columns: range, in_two_rows: bool) -> Markup:
    return Markup(pen.macros.headers(columns, in_two_rows))


@lru_cache(maxsize=512)  # About 20 KB each at most.
def _plain_row(pen: _Pen, row: int, shown: str, columns: range) -> Markup:
    return _row(pen, row, shown, columns, (), None)


def _row(
    pen: _Pen,
    row: int,
    shown: str,
    columns: range,
    marks: Iterable[tuple[int, Mark]],
    tool: Tool | None,
) -> Markup:
    cells: list[str] = list(map(getitem, pen.columns, shown))
    for column, mark in marks:
        cells[column - 1] = _cell(pen, shown[column - 1], mark, tool).replace(_COLUMN, str(column))
    in_view = "".join(cells[columns.start - 1 : columns.stop - 1])
    return Markup(pen.row.replace(_CELLS, in_view).replace(_ROW, str(row)))


@lru_cache(maxsize=1024)
def _cell(pen: _Pen, glyph: str, mark: Mark, tool: Tool | None) -> str:
    odds = None
    if mark.risk is not None:
        odds = {"tenths": percentage(mark.risk), "whole": int(percentage(mark.risk, places=0))}
    pressable = pen.playable and glyph in _PRESSABLE
    label = _label(glyph, mark)
    box = _box(glyph, mark, tool) if pen.instant_flags else None
    place = {"row": _ROW, "column": _COLUMN}
    return str(pen.macros.cell(place, glyph, _LOOKS[glyph], label, pressable, mark, odds, box))


def _box(glyph: str, mark: Mark, tool: Tool | None) -> _Box | None:
    # A wrong flag comes off with a page load, so that the hint can go on to "open it".
    if glyph not in (glyphs.HIDDEN, glyphs.FLAG) or (glyph, mark.hint) == (glyphs.FLAG, SAFE):
        return None
    name, action = (
        ("flag", _("plant a flag")) if glyph == glyphs.HIDDEN else ("unflag", _("take it off"))
    )
    # Enter ticks no checkbox, so the keyboard keeps the button of a mine that a hint marks.
    for_keyboard = mark.hint != MINE
    has_focus = mark.focus and for_keyboard and tool is Tool.FLAG
    return _Box(name, _label(glyph, mark, action), for_keyboard, has_focus)


def _label(glyph: str, mark: Mark, *more: str) -> str:
    states = [glyph_name(glyph)]
    if mark.hint and glyph != glyphs.HIT:
        hints = {CLUE: _("clue"), SAFE: _("safe"), MINE: _("a mine"), GUESS: _("safest guess")}
        hints |= {RIGHT: _("right"), MISSED: _("missed"), WRONG: _("wrong")}
        states.append(hints[mark.hint])
    if mark.risk is not None:
        states.append(_("risk {risk}", risk=risk_name(mark.risk)))
    if mark.hits and glyph == glyphs.HIDDEN:
        states.append(_("ticked by {count}", count=mark.hits))
    elif mark.hits:
        states.append(_("hit by {count}", count=mark.hits))
    state = ", ".join([*states, *more])
    return _("Row {row}, column {column}: {state}", row=_ROW, column=_COLUMN, state=state)
