"""Saving an instant flag, which the page shows before the server has heard of it.

Each save carries every flag that was touched on its page, and so does the next press. So one that
fails or is cancelled is made good by the next, and tabs.py keeps other tabs' flags safe.
A save makes no new revision, since the page that sent it stays on the screen.
"""

from dataclasses import replace
from typing import TypeVar

from flask import request

from webapp.board_page.notice import Notice
from webapp.board_page.played import Played
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.press import Button, read_press
from webapp.game.batch import Attempt, play_batch
from webapp.game.grid import Cell, Cells
from webapp.game.moves import Move, Objection, Tool, Verb

_Game = TypeVar("_Game", bound=Playthrough)


def is_a_save() -> bool:
    return Button.SAVE in request.form


def play_save(game: _Game, objection: Objection | None = None) -> Played[_Game]:
    """Return the game after this request's save, which changes nothing if there is an objection."""
    if objection := Objection.OVER if game.board.is_over else objection:
        return Played(game, (), Notice(game.board.last_cell or game.board.size.middle, objection))
    press, grid = read_press(request.form, game), game.board.size.grid
    changed = sum(grid.only(tick.move.cell) for tick in press.ticks)
    return with_flags(game, game.board.flags ^ changed, press.tool, press.centre)


def with_flags(game: _Game, flags: Cells, tool: Tool | None, centre: Cell | None) -> Played[_Game]:
    """Return the game with just these flags, as far as their cells are still hidden."""
    board, switches, grid = game.board, game.switches, game.board.size.grid
    changes = {Verb.UNFLAG: board.flags & ~flags, Verb.FLAG: flags & ~board.flags & ~board.opened}
    moves = [Move(verb, cell) for verb, cells in changes.items() for cell in grid.cells(cells)]
    batch = play_batch(board, [Attempt(move) for move in moves])
    hint = switches.hint
    is_done = hint and hint.left_to_do(board) and not hint.left_to_do(batch.board)
    switches = replace(
        switches,
        tool=tool or switches.tool,
        centre=centre or switches.centre,
        hint=None if is_done else hint,
    )
    return Played(replace(game, board=batch.board, switches=switches), batch.outcomes, Notice())
