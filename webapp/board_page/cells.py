"""Drawing a position's cells as HTML, for the table in templates/board_page/grid.html."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import repeat
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup, escape

from webapp.board_page.advice import ASKED, CLUE, GUESS, MINE, MISSED, RIGHT, SAFE, WRONG, Advice
from webapp.board_page.browser import Browser
from webapp.board_page.pins import Pin, pins_for
from webapp.board_page.unfinished import unfinished_in
from webapp.game import position as glyphs
from webapp.game.grid import Cell
from webapp.game.position import Position
from webapp.words.labels import glyph_name, percentage, risk_name, with_commas
from webapp.words.language import _, spoken_language
from webapp.words.neighbours import by_direction, with_neighbours

LOOKS = {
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
_ROW, _COLUMN, _REVISION, _AROUND = "\1\2\3\4"  # Placeholders, which no translation holds.
_ONLY_UNOPENED = str.maketrans(dict.fromkeys(glyphs.BLANK + glyphs.NUMBERS, " "))


class CellMark(NamedTuple):
    """All that is shown on a cell besides its glyph."""

    last: bool = False
    focus: bool = False
    hint: str = ""
    risk: float | None = None
    ticked: bool | None = None  # In a puzzle, where the cell is a checkbox.
    takes_pencil: bool = False  # In a puzzle, where the player may note "mine" or "safe" on it.
    pressable: bool = False  # It is a button, though the board is no game.
    hits: int = 0  # On a heat map: the pupils who hit this mine or ticked this cell,
    heat: float = 0  # and that as a share of the most on any cell.
    pins: tuple[Pin, ...] = ()
    is_supposed: bool = False  # Its hint is only what a trial supposes.
    is_unfinished: bool = False  # A number in a game. One that is finished fades.
    is_way_in: bool = False  # The Tab key enters its row here.


_UNFINISHED, _WAY_IN = CellMark(is_unfinished=True), CellMark(is_way_in=True)


class Extent(NamedTuple):
    rows: int
    columns: int


class Drawing(NamedTuple):
    """A board that is ready for a template."""

    rows: dict[int, Markup]  # The cells of each row, by its number.
    columns: range
    playable: bool
    has_tens_row: bool  # The column numbers are written downwards, in two rows.

    @property
    def size(self) -> Extent:
        return Extent(len(self.rows), len(self.columns))


def marks_of(
    advice: Advice, *, last: Cell | None = None, focus: Cell | None = None
) -> dict[Cell, CellMark]:
    """Return the marks for the coach's advice, the last move and the keyboard's focus."""
    hints, risks = advice.hints, advice.risks
    pins = pins_for(advice.words, hints) if advice.words else {}
    return {
        at: CellMark(
            at == last, at == focus, hints.get(at, ""), risks.get(at), pins=pins.get(at, ())
        )
        for at in {*hints, *risks, *pins, last, focus}
        if at
    }


def draw(
    position: Position,
    marks: Mapping[Cell, CellMark],
    browser: Browser = Browser.GRAPHICAL,
    *,
    revision: int | None = None,
    part: tuple[range, range] | None = None,
    column: int | None = None,
) -> Drawing:
    """Return a drawing of the position, or of the rows and columns in `part`.

    Its cells are buttons if it has a `revision`, a number that tells its page from others.
    The Tab key then goes up and down the `column`, where a browser allows that.
    """
    size, playable = position.size, revision is not None
    down, across = part or (range(1, size.rows + 1), range(1, size.columns + 1))
    macro = get_template_attribute("board_page/cell.html", "cell")
    language = spoken_language()
    cell_html = partial(_cell_html, macro, language, playable, browser)
    lines = {number: position.rows[number - 1] for number in down}
    unmarked = {glyph: cell_html(glyph, CellMark()) for glyph in set("".join(lines.values()))}
    cells = {number: [unmarked[glyph] for glyph in line] for number, line in lines.items()}
    if playable and column and browser is Browser.GRAPHICAL:
        marks = dict(marks)
        for cell in map(Cell, down, repeat(column)):
            marks[cell] = marks[cell]._replace(is_way_in=True) if cell in marks else _WAY_IN
    for cell, mark in marks.items():
        if cell.row in down and cell.column in across:
            cells[cell.row][cell.column - 1] = cell_html(position.glyph(cell), mark)
    for cell, around in _unfinished(position) if playable else ():
        mark = marks[cell]._replace(is_unfinished=True) if cell in marks else _UNFINISHED
        html = cell_html(position.glyph(cell), mark)
        cells[cell.row][cell.column - 1] = html.replace(_AROUND, _neighbours(language, around))
    rows, names = {}, list(map(str, across))
    for number, row in cells.items():
        html = "".join(map(str.replace, row[across.start - 1 :], repeat(_COLUMN), names))
        rows[number] = Markup(html.replace(_ROW, str(number)).replace(_REVISION, str(revision)))
    has_tens_row = not browser.is_graphical and len(across) > _WIDEST_TEXT
    return Drawing(rows, across, playable, has_tens_row)


def _unfinished(position: Position) -> Iterator[tuple[Cell, str]]:
    """Yield each unfinished number, with what is unopened in the three rows of three around it."""
    edge = " " * position.size.columns
    rows = [f" {row} ".translate(_ONLY_UNOPENED) for row in (edge, *position.rows, edge)]
    for cell in position.size.grid.cells(unfinished_in(position)):
        row, span = cell.row, slice(cell.column - 1, cell.column + 2)
        yield cell, rows[row - 1][span] + rows[row][span] + rows[row + 1][span]


@lru_cache(maxsize=4096)  # Saves about 1 ms on an Expert page.
def _neighbours(_language: str, around: str) -> str:
    return str(escape(by_direction(around)))


@lru_cache(maxsize=1024)  # Saves about 30 ms on an Expert page that shows the odds.
def _cell_html(
    macro: Callable[..., str],
    _language: str,
    playable: bool,
    browser: Browser,
    glyph: str,
    mark: CellMark,
) -> str:
    """Return a cell's HTML with placeholders for its row and column, so that cells can share it."""
    odds = None
    if mark.risk is not None:
        odds = {"tenths": percentage(mark.risk), "whole": int(percentage(mark.risk, places=0))}
    pressable = mark.pressable or (playable and glyph in _PRESSABLE)
    # A wrong flag comes off with a page load, so that the hint can go on to "open it".
    takes_a_flag = glyph == glyphs.HIDDEN or (glyph == glyphs.FLAG and mark.hint != SAFE)
    instant = browser if playable and browser.is_graphical and takes_a_flag else None
    place = {"row": _ROW, "column": _COLUMN, "revision": _REVISION}
    is_finished = playable and glyph in glyphs.NUMBERS and not mark.is_unfinished
    label = _label(glyph, mark)
    if is_finished or mark.is_unfinished:
        label = with_neighbours(label, _("Finished.") if is_finished else _AROUND)
    return str(
        macro(place, glyph, LOOKS[glyph], label, pressable, mark, odds, instant, is_finished)
    )


def _label(glyph: str, mark: CellMark) -> str:
    states = [glyph_name(glyph)]
    if mark.hint and glyph != glyphs.HIT:
        hints = {CLUE: _("clue"), SAFE: _("safe"), MINE: _("a mine"), GUESS: _("good guess")}
        hints |= {RIGHT: _("right"), MISSED: _("missed"), WRONG: _("wrong"), ASKED: _("marked")}
        states.append(hints[mark.hint])
    if mark.risk is not None:
        states.append(_("risk {risk}", risk=risk_name(mark.risk)))
    if mark.hits and glyph == glyphs.HIDDEN:
        states.append(_("ticked by {count}", count=mark.hits))
    elif mark.hits:
        states.append(_("hit by {count}", count=mark.hits))
    state = with_commas(states)
    return _("Row {row}, column {column}: {state}", row=_ROW, column=_COLUMN, state=state)
