"""Each game's log is a cookie that is sent only for that game, so it crowds out no other."""

from flask import after_this_request, request
from werkzeug import Response

from webapp.game.board import Board
from webapp.game.log import Log
from webapp.play.playing import Played
from webapp.solo.game import Game
from webapp.web import cookies

# About 900 moves. With a full session, the cookies then fit the 8 KB that servers usually allow.
LONGEST_LOG = 2000

_COOKIE = "log"


def log_of(board: Board) -> Log:
    """Of the game at this request's address."""
    return Log.of(board, cookies.bytes_in(_COOKIE))


def keep_log(game_id: str, before: Board, played: Played[Game], response: Response) -> Response:
    board = played.game.board
    if played.outcomes:
        log = log_of(before).after(played.outcomes, board).within(LONGEST_LOG, board)
    elif board.opened != before.opened:
        log = log_of(before).taken_back(board)
    else:
        return response
    return cookies.keep(response, _COOKIE, log.pack(board.size.grid), _path(game_id))


def forget_log(game_id: str) -> None:
    path = _path(game_id)
    # Lynx stops to ask about a cookie for another address. It drops them all when it quits.
    if request.path.startswith(path) or not request.user_agent.string.startswith("Lynx"):
        after_this_request(lambda response: cookies.keep(response, _COOKIE, "", path))


def _path(game_id: str) -> str:
    return f"{request.script_root}/games/{game_id}"
