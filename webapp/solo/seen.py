"""The shared boards that this browser has played, which stay known after their games are gone.

They are in a cookie that is sent only to the boards' links, so they take no room from the games.
"""

from flask import current_app, request
from werkzeug import Response

from webapp.keys import derived
from webapp.solo.game import Layout
from webapp.web.sessions import keep_cookie

VERSION = "1"

_COOKIE = "minesweeper-seen"
_MOST_BOARDS = 50


def has_seen(layout: Layout) -> bool:
    return _mark_of(layout) in _marks()


def note_seen(layout: Layout, response: Response) -> Response:
    """Return the response, which now has the browser remember this board."""
    marks = list(dict.fromkeys([_mark_of(layout), *_marks()]))[:_MOST_BOARDS]
    return keep_cookie(_COOKIE, ".".join([VERSION, *marks]), response, "/boards")


def _marks() -> list[str]:
    version, *marks = request.cookies.get(_COOKIE, "").split(".")
    return marks if version == VERSION else []


def _mark_of(layout: Layout) -> str:
    # Keyed, or it could be used to check a guess at the mines.
    return derived(current_app.config["SECRET_KEY"], f"seen board {layout.mines:x}")[:4].hex()
