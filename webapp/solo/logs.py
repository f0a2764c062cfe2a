"""Each game's log of moves, kept for its review.

A log has a cookie of its own, which is sent only to that game's addresses. So it takes no room from
the games in the session.
"""

from flask import after_this_request, current_app, request
from itsdangerous import BadData, base64_decode, base64_encode
from werkzeug import Response

from webapp.game.board import Board
from webapp.game.log import Log
from webapp.play.playing import Played
from webapp.solo.game import Game

# About 900 moves. With a full session, the cookies then fit the 8 KB that servers usually allow.
LONGEST_LOG = 2000

_COOKIE = "minesweeper-log"


def log_of(board: Board) -> Log:
    """Return the log of the game at this request's address, whose board this is."""
    try:
        packed = base64_decode(request.cookies.get(_COOKIE, ""))
    except BadData:
        packed = b""
    return Log.of(board, packed)


def keep_log(game_id: str, before: Board, played: Played[Game], response: Response) -> Response:
    """Add the moves just played to the game's log, and return the response that sets it."""
    board = played.game.board
    if played.outcomes:
        log = log_of(before).after(played.outcomes, board).within(LONGEST_LOG, board)
    elif board.opened != before.opened:
        log = log_of(before).taken_back(board)
    else:
        return response
    response.set_cookie(
        _COOKIE,
        base64_encode(log.pack(board.size.grid)).decode(),
        max_age=current_app.permanent_session_lifetime,
        path=_path(game_id),
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


def forget_log(game_id: str) -> None:
    """Have the browser delete a game's log, with the answer to this request."""
    path = _path(game_id)

    def delete_cookie(response: Response) -> Response:
        response.delete_cookie(_COOKIE, path)
        return response

    # Lynx stops to ask about a cookie for another address. It drops them all when it quits.
    if request.path.startswith(path) or not request.user_agent.string.startswith("Lynx"):
        after_this_request(delete_cookie)


def _path(game_id: str) -> str:
    return f"{request.script_root}/games/{game_id}"
