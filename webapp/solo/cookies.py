"""A game's two cookies of its own: its log of moves, and its latest instant flags.

They are sent only to that game's addresses, so they take no room from the games in the session.
A save must not write the session in any case: if its answer came late, it would undo a move.
"""

import time
from struct import Struct

from flask import after_this_request, current_app, request
from itsdangerous import BadData, base64_decode, base64_encode
from werkzeug import Response

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.log import Log
from webapp.game.moves import Tool
from webapp.play.flags import with_flags
from webapp.play.notice import Notice
from webapp.play.playing import Played
from webapp.solo.daily import day_at
from webapp.solo.ending import past_game
from webapp.solo.game import Game
from webapp.solo.history_cookie import history, keep_history

# About 900 moves. With the largest board's bitmap, the cookie then takes about 3 KB.
LONGEST_LOG = 2000
FLAGS_VERSION = 1

_LOG, _FLAGS = "minesweeper-log", "minesweeper-flags"
_FLAGS_HEAD = Struct(">BH?BB")


def log_of(board: Board) -> Log:
    """Return the log of the game at this request's address, whose board this is."""
    return Log.of(board, _read(_LOG))


def keep_log(game_id: str, before: Board, played: Played[Game], response: Response) -> Response:
    """Return the response, with the moves just played added to the game's log.

    If they end the game, it goes into the history.
    """
    board = played.game.board
    if _FLAGS in request.cookies:  # The press has moved them into the session.
        response.delete_cookie(_FLAGS, _path(game_id))
    if played.outcomes:
        log = log_of(before).after(played.outcomes, board).within(LONGEST_LOG, board)
    elif board.opened != before.opened:
        log = log_of(before).taken_back(board)
    else:
        return response
    if board.is_over and not before.is_over:
        past = past_game(game_id, played.game, log, day_at(time.time()))
        keep_history(history().with_game(past))
    return _write(_LOG, log.pack(board.size.grid), game_id, response)


def with_saved_flags(game: Game) -> Played[Game]:
    """Return the game at this request's address, with the flags saved since its last press."""
    packed, grid = _read(_FLAGS), game.board.size.grid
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
    return _write(_FLAGS, head + board.size.grid.to_bytes(board.flags), game_id, response)


def forget_cookies(game_id: str) -> None:
    """Have the browser delete a game's cookies, with the answer to this request."""
    path = _path(game_id)

    def delete_cookies(response: Response) -> Response:
        for name in (_LOG, _FLAGS):
            response.delete_cookie(name, path)
        return response

    # Lynx stops to ask about a cookie for another address. It drops them all when it quits.
    if request.path.startswith(path) or not request.user_agent.string.startswith("Lynx"):
        after_this_request(delete_cookies)


def _read(name: str) -> bytes:
    try:
        return base64_decode(request.cookies.get(name, ""))
    except BadData:
        return b""


def _write(name: str, packed: bytes, game_id: str, response: Response) -> Response:
    response.set_cookie(
        name,
        base64_encode(packed).decode(),
        max_age=current_app.permanent_session_lifetime,
        path=_path(game_id),
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


def _path(game_id: str) -> str:
    return f"{request.script_root}/games/{game_id}"
