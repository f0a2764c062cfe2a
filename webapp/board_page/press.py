"""What the board page posted, read into one value."""

import re
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from flask import abort
from werkzeug.datastructures import MultiDict

from webapp.board_page.playthrough import Playthrough
from webapp.board_page.tabs import spent_ticks
from webapp.game.batch import Attempt
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.moves import Move, Tool, Verb, pressed
from webapp.game.position import FLAG, HIDDEN
from webapp.game.sizes import LONGEST_SIDE, Size
from webapp.game.typed_moves import UnreadableMove, checked_cell, read_line

CELL_NAME = re.compile(r"(\d{1,9})-(\d{1,9})")
_TICK_NAME = re.compile(r"f\d+-(.*)")


class Button(StrEnum):
    """The page's buttons other than cells, by their names in the form."""

    HINT = auto()
    HIDE_HINT = auto()
    SHOW_ODDS = auto()
    HIDE_ODDS = auto()
    PAUSE = auto()
    RESUME = auto()
    UNDO = auto()
    RESTART = auto()
    LANGUAGE = auto()
    CELL_SIZE = auto()
    LEAVE = auto()
    SAVE = auto()  # An instant flag, which loads no page.


_BUTTONS = frozenset(Button)
_AFTER_TICK = {Verb.UNFLAG: HIDDEN, Verb.FLAG: FLAG}
_TICKS = {"on": Verb.FLAG, "off": Verb.UNFLAG}
# A tool that was chosen by its access key has a radio button of its own.
_TOOLS = {name: tool for tool in Tool for name in (tool.value, f"{tool}-by-key")}


class Press(NamedTuple):
    """One submission of the board's form: a button or a typed line, and all that came with it."""

    buttons: frozenset[Button] = frozenset()
    tool: Tool | None = None  # If the player chose it, and not a hint.
    centre: Cell | None = None
    ticks: tuple[Attempt, ...] = ()  # Flags planted or lifted since the page was drawn.
    moves: tuple[Attempt, ...] = ()  # The cell pressed, or the moves typed.
    line: str | None = None  # As typed.
    is_stale: bool = False  # The line was typed on a page from before the game's last press.
    unreadable: UnreadableMove | None = None
    kept_flag: Cell | None = None  # Where the player answered "Keep the flag".
    rest: str = ""  # Of a typed line that stopped at that question.

    @property
    def answers_confirmation(self) -> bool:
        return bool(self.kept_flag) or any(attempt.confirmed for attempt in self.moves)

    @property
    def asks_the_coach(self) -> bool:
        return bool(self.buttons & {Button.HINT, Button.SHOW_ODDS})


def read_press(form: MultiDict[str, str], game: Playthrough) -> Press:
    """Return the press in a posted form. Abort with 400 for a form that no page sends."""
    board, hint = game.board, game.switches.hint
    usual_tool = hint.tool(board) if hint else game.switches.tool
    names = list(filter(CELL_NAME.fullmatch, form))
    tool = _TOOLS.get(form["tool"]) if "tool" in form else None
    if len(names) > 1 or ("tool" in form and not tool):
        abort(400)
    buttons = frozenset(map(Button, _BUTTONS.intersection(form)))
    is_old_page = game.is_behind or form.get("drawn") != str(game.revision)
    ticked, spent = ticks_in(form, board.size), spent_ticks(is_stale=is_old_page)
    ticks = _still_to_do([tick for tick in ticked if tick.move not in spent], board)
    # A graphical browser has one form, so the typed field is sent with every other button too.
    has_acted = ticked or tool is not usual_tool
    is_for_another_control = "tool" in form and (buttons or (not form.get("move") and has_acted))
    line = None if names or is_for_another_control else form.get("move")
    is_stale = line is not None and is_old_page
    moves, unreadable, kept_flag = list[Attempt](), None, None
    try:
        if names:
            cell = _cell(names[0], board.size)
            # If the cell's flag was ticked too, its button still shows the glyph from before.
            glyphs = {tick.move.cell: _AFTER_TICK[tick.move.verb] for tick in ticked}
            glyph = glyphs.get(cell) or form[names[0]][:1] or "?"
            move = pressed(cell, glyph, tool or usual_tool)
            moves = [Attempt(move, glyph, flags_seen=_flags_seen(form, ticked, board.size))]
        elif line is not None:
            # Sent twice, "3 4" would open a number and then chord on it.
            seen = HIDDEN + FLAG if is_stale else ""
            moves = [Attempt(move, seen) for move in read_line(line, board.size)]
        elif "open_anyway" in form:
            moves = [Attempt(Move(Verb.OPEN, _cell(form["cell"], board.size)), FLAG, True)]
        elif "cell" in form:
            kept_flag = _cell(form["cell"], board.size)
    except UnreadableMove as error:
        unreadable = error
    own_tool = None if tool == form.get("lent") else tool
    return Press(
        buttons,
        own_tool,
        _centre(form),
        ticks,
        tuple(moves),
        line,
        is_stale,
        unreadable,
        kept_flag,
        form.get("rest", ""),
    )


def _still_to_do(ticked: list[Attempt], board: Board) -> tuple[Attempt, ...]:
    """Return the ticks that would change a flag. Most have been saved already.

    A tick on a cell that is now open will be refused, which stops the batch, so it goes last.
    """
    only = board.size.grid.only
    ticks = [
        tick
        for tick in ticked
        if bool(only(tick.move.cell) & board.flags) != (tick.move.verb is Verb.FLAG)
    ]
    return tuple(sorted(ticks, key=lambda tick: bool(only(tick.move.cell) & board.opened)))


def ticks_in(form: MultiDict[str, str], size: Size) -> list[Attempt]:
    """Return a move for each cell whose flag the player has touched, as in `f17-3-4=on`."""
    try:
        return [
            Attempt(Move(_TICKS[state], _cell(found[1], size)))
            for name, state in form.items()
            if (found := _TICK_NAME.fullmatch(name))
        ]
    except (KeyError, UnreadableMove):
        abort(400)


def _flags_seen(form: MultiDict[str, str], ticked: list[Attempt], size: Size) -> Cells:
    """Return the flags that the page showed: those that it was drawn with, and its ticks."""
    flags = form.get("flags", 0, partial(int, base=16))
    for tick in ticked:
        cell = size.grid.only(tick.move.cell)
        flags = flags | cell if tick.move.verb is Verb.FLAG else flags & ~cell
    return flags


def _centre(form: MultiDict[str, str]) -> Cell | None:
    if "view_row" not in form and "view_column" not in form:
        return None
    centre = Cell(form.get("view_row", 1, int), form.get("view_column", 1, int))
    return centre if all(1 <= part <= LONGEST_SIDE for part in centre) else abort(400)


def _cell(name: str, size: Size) -> Cell:
    if not (found := CELL_NAME.fullmatch(name)):
        abort(400)
    return checked_cell(int(found[1]), int(found[2]), size)
