"""The tip about fast play, which a browser is shown once: pressing a number does the work."""

from werkzeug import Response

from webapp.board_page.notice import Notice
from webapp.board_page.playthrough import Playthrough
from webapp.game.board import Board, Status
from webapp.game.moves import Verb
from webapp.web import cookies

_TOLD = "numbers"  # Whoever was given an earlier tip has another word in the cookie.


def is_time_for_tip(game: Playthrough, notice: Notice) -> bool:
    """Return whether the player has done by hand what a number would have done.

    The tip speaks of moves that are made, so it helps with none that is to come.
    """
    board, switches = game.board, game.switches
    if not game.numbers_flag or cookies.TIP.read() == _TOLD or switches.typing or switches.hint:
        return False
    is_by_hand = _just_made(board, notice) in (Verb.OPEN, Verb.FLAG, Verb.CHORD)
    return is_by_hand and board.status is Status.PLAYING and _has_a_plain_flag(board)


def note_tip(game: Playthrough, notice: Notice, response: Response) -> None:
    """Tell the browser that it needs the tip no more, once it has had it or has found the way."""
    knows = _just_made(game.board, notice) is Verb.FLAG_AROUND
    if (notice.tip or knows) and cookies.TIP.read() != _TOLD:
        cookies.TIP.write(_TOLD, response)


def _just_made(board: Board, notice: Notice) -> Verb | None:
    move = board.last_move
    return move.verb if move and move.cell == notice.cell and not notice.objection else None


def _has_a_plain_flag(board: Board) -> bool:
    """Return whether some number has flags on all its unopened neighbours, and needs them all."""
    grid = board.size.grid
    unsettled = grid.all & ~board.opened & ~(board.flags & board.mines)
    return bool(grid.spread(board.flags) & board.opened & ~grid.spread(unsettled))
