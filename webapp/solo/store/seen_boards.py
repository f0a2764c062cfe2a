"""The shared boards that this browser has played, which stay known after their games are gone.

They are in a cookie that is sent only to the boards' links, so they take no room from the games.
"""

from werkzeug import Response

from webapp.solo.game import Layout
from webapp.web import cookies
from webapp.web.tokens import keyed_hashes

VERSION = "1"

_MOST_BOARDS = 50


def has_seen(layout: Layout) -> bool:
    return not set(_marks_of(layout)).isdisjoint(_seen())


def note_seen(layout: Layout, response: Response) -> Response:
    """Return the response, which now has the browser remember this board."""
    marks = list(dict.fromkeys([_marks_of(layout)[0], *_seen()]))[:_MOST_BOARDS]
    return cookies.SEEN_BOARDS.write(".".join([VERSION, *marks]), response)


def _seen() -> list[str]:
    version, *marks = (cookies.SEEN_BOARDS.read() or "").split(".")
    return marks if version == VERSION else []


def _marks_of(layout: Layout) -> list[str]:
    # Keyed, or they could be used to check a guess at the mines.
    return [hashed[:4].hex() for hashed in keyed_hashes(f"seen board {layout.mines:x}")]
