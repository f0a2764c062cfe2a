"""A game's two cookies of its own: its log of moves, and its latest instant flags.

They are sent only to that game's addresses, so they take no room from the games in the session.
A save must not write the session in any case: if its answer came late, it would undo a move.
"""

import time
from struct import Struct

from flask import after_this_request, request
from werkzeug import Response

from webapp.board_page.instant_flags import with_flags
from webapp.board_page.notice import Notice
from webapp.board_page.played import Played
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.log import Log
from webapp.game.moves import Tool
from webapp.solo.daily import day_at
from webapp.solo.game import Game
from webapp.solo.past_game import history_after, is_news
from webapp.solo.store.history import history, keep_history
from webapp.web.cookies import GAME_FLAGS, GAME_LOG

# About 900 moves. With the largest board's bitmap, the cookie then takes about 3 KB.
LONGEST_LOG = 2000
FLAGS_VERSION = 1

_FLAGS_HEAD = Struct(">BH?BB")


def log_of(board: Board) -> Log:
    """Return the log of the game at this request's address, whose board this is."""
    return Log.of(board, GAME_LOG.read() or b"")


def keep_log(game_id: str, before: Game, played: Played[Game], response: Response) -> Response:
    """Return the response, with the moves just played added to the game's log.

    The history takes note if the game has ended, or the player has first taken help.
    """
    board = played.game.board
    if GAME_FLAGS.was_sent:  # The press has moved them into the session.
        GAME_FLAGS.delete(response, game_id=game_id)
    log = old_log = log_of(before.board)
    if played.outcomes:
        log = log.after(played.outcomes, board).within(LONGEST_LOG, board)
    elif board.opened != before.board.opened:
        log = log.taken_back(board)
    if is_news(before, played.game):
        today = day_at(time.time())
        keep_history(history_after(history(), game_id, before, played.game, log, today))
    if log != old_log:
        GAME_LOG.write(log.pack(board.size.grid), response, game_id=game_id)
    return response


def with_saved_flags(game: Game) -> Played[Game]:
    """Return the game at this request's address, with the flags saved since its last press."""
    packed, grid = GAME_FLAGS.read() or b"", game.board.size.grid
    if len(packed) == _FLAGS_HEAD.size + grid.byte_length:
        version, revision, flagging, row, column = _FLAGS_HEAD.unpack_from(packed)
        if (version, revision) == (FLAGS_VERSION, game.revision):
            flags = int.from_bytes(packed[_FLAGS_HEAD.size :], "little") & grid.all
            centre = Cell(row, column) if row and column else None
            return with_flags(game, flags, Tool.FLAG if flagging else Tool.OPEN, centre)
    return Played(game, (), Notice())


def keep_flags(game_id: str, game: Game, response: Response) -> Response:
    """Return the response, which now keeps the game's flags until its next press."""
    switches, board = game.switches, game.board
    head = _FLAGS_HEAD.pack(
        FLAGS_VERSION, game.revision, switches.tool is Tool.FLAG, *(switches.centre or (0, 0))
    )
    return GAME_FLAGS.write(head + board.size.grid.to_bytes(board.flags), response, game_id=game_id)


def forget_cookies(game_id: str) -> None:
    """Have the browser delete a game's cookies, with the answer to this request."""

    def delete_cookies(response: Response) -> Response:
        for cookie in (GAME_LOG, GAME_FLAGS):
            cookie.delete(response, game_id=game_id)
        return response

    # Lynx stops to ask about a cookie for another address. It drops them all when it quits.
    if game_id in request.path or not request.user_agent.string.startswith("Lynx"):
        after_this_request(delete_cookies)
