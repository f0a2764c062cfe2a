"""Drawing a position's cells through the cell template.

A template call per cell would make a move ten times slower, so plain cells and rows are drawn
once and remembered. Only the few cells that carry a mark are drawn afresh.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from flask import current_app
from markupsafe import Markup

from webapp.game import position as glyphs
from webapp.game.grid import Cell
from webapp.game.moves import Tool
from webapp.game.position import Position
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


@dataclass(frozen=True)
class Drawing:
    size: Extent
    headers: Markup
    rows: Markup
    playable: bool


class _Box(NamedTuple):
    """The checkbox that changes a cell's flag with no page load."""

    name: str
    label: str
    for_keyboard: bool
    has_focus: bool


class _Pen(NamedTuple):
    """All that a plain cell's markup depends on, besides the cell."""

    macros: Any
    language: str
    playable: bool
    instant_flags: bool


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
    pen = _Pen(macros, spoken_language(), playable, playable and browser.has_instant_flags)
    size, marked_rows = position.size, {cell.row for cell in marks}
    down, across = part or (range(1, size.rows + 1), range(1, size.columns + 1))
    rows = (
        _row(pen, row, position.rows[row - 1], across, marks, tool)
        if row in marked_rows
        else _plain_row(pen, row, position.rows[row - 1], across)
        for row in down
    )
    headers = _headers(pen, across, not browser.is_graphical and len(across) > _WIDEST_TEXT)
    extent = Extent(len(down), len(across))
    return Drawing(extent, headers, Markup("".join(draw_in_turn(size, rows))), playable)


@lru_cache(maxsize=50)
def _headers(pen: _Pen, columns: range, in_two_rows: bool) -> Markup:
    return Markup(pen.macros.headers(columns, in_two_rows))


@lru_cache(maxsize=256)  # About 20 KB each at most.
def _plain_row(pen: _Pen, row: int, shown: str, columns: range) -> Markup:
    return _row(pen, row, shown, columns, {}, None)


def _row(
    pen: _Pen, row: int, shown: str, columns: range, marks: Mapping[Cell, Mark], tool: Tool | None
) -> Markup:
    cells = [_plain_cell(pen, row, column, shown[column - 1]) for column in columns]
    for cell, mark in marks.items():
        if cell.row == row and cell.column in columns:
            cells[cell.column - columns.start] = _cell(
                pen, cell, shown[cell.column - 1], mark, tool
            )
    return Markup(pen.macros.row(row, Markup("".join(cells)), pen.playable))


@lru_cache(maxsize=7_000)  # About 700 bytes each.
def _plain_cell(pen: _Pen, row: int, column: int, glyph: str) -> str:
    return _cell(pen, Cell(row, column), glyph, Mark(), None)


def _cell(pen: _Pen, cell: Cell, glyph: str, mark: Mark, tool: Tool | None) -> str:
    odds = None
    if mark.risk is not None:
        odds = {"tenths": percentage(mark.risk), "whole": int(percentage(mark.risk, places=0))}
    pressable = pen.playable and glyph in _PRESSABLE
    label = _label(cell, glyph, mark)
    box = _box(cell, glyph, mark, tool) if pen.instant_flags else None
    return str(pen.macros.cell(cell, glyph, _LOOKS[glyph], label, pressable, mark, odds, box))


def _box(cell: Cell, glyph: str, mark: Mark, tool: Tool | None) -> _Box | None:
    # A wrong flag comes off with a page load, so that the hint can go on to "open it".
    if glyph not in (glyphs.HIDDEN, glyphs.FLAG) or (glyph, mark.hint) == (glyphs.FLAG, SAFE):
        return None
    name, action = (
        ("flag", _("plant a flag")) if glyph == glyphs.HIDDEN else ("unflag", _("take it off"))
    )
    # Enter ticks no checkbox, so the keyboard keeps the button of a mine that a hint marks.
    for_keyboard = mark.hint != MINE
    has_focus = mark.focus and for_keyboard and tool is Tool.FLAG
    return _Box(name, _label(cell, glyph, mark, action), for_keyboard, has_focus)


def _label(cell: Cell, glyph: str, mark: Mark, *more: str) -> str:
    states = [glyph_name(glyph)]
    if mark.hint and glyph != glyphs.HIT:
        hints = {CLUE: _("clue"), SAFE: _("safe"), MINE: _("a mine"), GUESS: _("safest guess")}
        hints |= {RIGHT: _("right"), MISSED: _("missed"), WRONG: _("wrong")}
        states.append(hints[mark.hint])
    if mark.risk is not None:
        states.append(_("risk {risk}", risk=risk_name(mark.risk)))
    if mark.hits:
        ticks, hits = _("ticked by {count}", count=mark.hits), _("hit by {count}", count=mark.hits)
        states.append(ticks if glyph == glyphs.HIDDEN else hits)
    return _(
        "Row {row}, column {column}: {state}", **cell._asdict(), state=", ".join([*states, *more])
    )
