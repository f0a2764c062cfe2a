"""The tip about fast play, which a browser is shown once: stay on Flag, and press numbers."""

from werkzeug import Response

from webapp.board_page.notice import Notice
from webapp.board_page.playthrough import Playthrough
from webapp.game.board import Board, Status
from webapp.game.grid import spots
from webapp.game.moves import Tool, Verb
from webapp.web import cookies


def is_time_for_tip(game: Playthrough, notice: Notice) -> bool:
    """Return whether the player has just gone back to Open where a number would have done.

    The tip speaks of a move that is made, so it helps with none that is to come.
    """
    switches = game.switches
    if (
        cookies.TIP.was_sent
        or switches.typing
        or switches.hint
        or not _has_made(Verb.OPEN, game, notice)
    ):
        return False
    return game.board.status is Status.PLAYING and _could_have_chorded(game.board)


def note_tip(game: Playthrough, notice: Notice, response: Response) -> None:
    """Tell the browser that it needs the tip no more, once it has had it or has found the way."""
    knows = game.switches.tool is Tool.FLAG and _has_made(Verb.CHORD, game, notice)
    if not cookies.TIP.was_sent and (notice.tip or knows):
        cookies.TIP.write("seen", response)


def _has_made(verb: Verb, game: Playthrough, notice: Notice) -> bool:
    move = game.board.last_move
    return bool(move and (move.verb, move.cell) == (verb, notice.cell) and not notice.objection)


def _could_have_chorded(board: Board) -> bool:
    """Return whether the cell just opened is beside a number that had all its flags."""
    grid = board.size.grid
    numbers = grid.spread(board.just_risked) & board.opened & ~board.just_opened
    return any(
        board.glyph(grid.cell_at(spot)) == str((grid.around(spot) & board.flags).bit_count())
        for spot in spots(numbers)
    )
