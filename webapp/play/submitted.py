"""Reading what the board page posted."""

import re
from dataclasses import replace

from flask import abort, request

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.moves import IllegalMove, Move, Objection, Tool, Verb, pressed
from webapp.game.position import FLAG, HIDDEN
from webapp.game.typed import checked_cell, read_move
from webapp.play.attempts import Attempt
from webapp.play.switches import Hinted, Switches

CELL_NAME = re.compile(r"(\d{1,9})-(\d{1,9})")


def submitted_switches(switches: Switches) -> Switches:
    """A hint lasts until the next press. The tool and the odds stay as they were set."""
    form = request.form
    if form.get("tool", switches.tool) not in tuple(Tool):
        abort(400)
    return replace(
        switches,
        tool=Tool(form.get("tool", switches.tool)),
        # Every form but the board's is typed, or follows from a move that may have been.
        typing="move" in form or ("tool" not in form and switches.typing),
        hint=Hinted() if "hint" in form else None,
        odds="show_odds" in form or (switches.odds and "hide_odds" not in form),
    )


def submitted_attempt(board: Board, switches: Switches) -> Attempt | None:
    """None if only a switch was pressed. It may raise `UnreadableMove` or `IllegalMove`."""
    form = request.form
    if "move" in form:
        return _typed(form["move"], board, switches)
    if "open_anyway" in form:
        return Attempt(Move(Verb.OPEN, _cell(form["cell"], board)), FLAG, confirmed=True)
    if "cell" in form:
        raise IllegalMove(Objection.FLAG_KEPT, _cell(form["cell"], board))
    names = [name for name in form if CELL_NAME.fullmatch(name)]
    if not names:
        return None
    if len(names) > 1:
        abort(400)
    cell, glyph = _cell(names[0], board), form[names[0]]
    return Attempt(pressed(cell, glyph, switches.tool), glyph)


def _typed(line: str, board: Board, switches: Switches) -> Attempt:
    move = read_move(line, board.position)
    # Sent twice, "3 4" would open a number and then chord on it.
    is_old_page = "turn" in request.form
    if is_old_page and board.last_move == Move(Verb.OPEN, move.cell):
        return Attempt(move, HIDDEN)
    return Attempt(move, board.position.glyph(move.cell))


def _cell(name: str, board: Board) -> Cell:
    if not (found := CELL_NAME.fullmatch(name)):
        abort(400)
    return checked_cell(int(found[1]), int(found[2]), board.position)
