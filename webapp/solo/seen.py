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
    keys = current_app.config["SECRET_KEY"], *current_app.config["SECRET_KEY_FALLBACKS"]
    return any(_mark_of(layout, key) in _marks() for key in keys)


def note_seen(layout: Layout, response: Response) -> Response:
    """Return the response, which now has the browser remember this board."""
    mark = _mark_of(layout, current_app.config["SECRET_KEY"])
    marks = list(dict.fromkeys([mark, *_marks()]))[:_MOST_BOARDS]
    return keep_cookie(_COOKIE, ".".join([VERSION, *marks]), response, "/boards")


def _marks() -> list[str]:
    version, *marks = request.cookies.get(_COOKIE, "").split(".")
    return marks if version == VERSION else []


def _mark_of(layout: Layout, key: str) -> str:
    # Keyed, or it could be used to check a guess at the mines.
    return derived(key, f"seen board {layout.mines:x}")[:4].hex()
