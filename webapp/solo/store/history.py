"""The history's cookie. It is apart from the session, so that it takes no room from saved games.

Like the session, it is named after the server's key, and is renewed and moved to a new key with it.
"""

from flask import Response, g

from webapp.solo.history import History
from webapp.web import cookies
from webapp.web.sessions import is_due_for_renewal


def history() -> History:
    """Return this browser's history, with any change that this request has made."""
    changed: History | None = g.get("history")
    return changed or (History.unpack(packed) if (packed := cookies.HISTORY.read()) else History())


def keep_history(changed: History) -> None:
    """Have the answer to this request carry the history."""
    g.history = changed


def write_history(response: Response) -> Response:
    """Return the response, with the cookie if the history has changed or is due for renewal."""
    if "history" not in g and not is_due_for_renewal():
        return response
    kept = history()
    if not kept.is_newer and (cookies.HISTORY.was_sent or kept != History()):
        cookies.HISTORY.write(kept.pack(), response)
    return response
