"""The history's cookie. It is apart from the session, so that it takes no room from saved games.

Like the session, it is named after the server's key, and is renewed and moved to a new key with it.
"""

from contextlib import suppress

from flask import Response, current_app, g, request
from itsdangerous import BadData, base64_decode, base64_encode

from webapp.solo.history import History
from webapp.study.tokens import signer
from webapp.web.sessions import cookie_name, is_due_for_renewal, keep_cookie

_PURPOSE = "history"


def history() -> History:
    """Return this browser's history, with any change that this request has made."""
    changed: History | None = g.get("history")
    return changed or _read()


def keep_history(changed: History) -> None:
    """Have the answer to this request carry the history."""
    g.history = changed


def write_history(response: Response) -> Response:
    """Return the response, with the cookie if the history has changed or is due for renewal."""
    if "history" not in g and not is_due_for_renewal():
        return response
    kept, (ours, *old_names) = history(), _names()
    sent = [name for name in (ours, *old_names) if name in request.cookies]
    if not kept.is_newer and (sent or kept != History()):
        keep_cookie(ours, signer(_PURPOSE).sign(base64_encode(kept.pack())).decode(), response)
        for name in set(sent) - {ours}:
            keep_cookie(name, "", response)
    return response


def _read() -> History:
    for name in _names():
        with suppress(BadData):
            packed = base64_decode(signer(_PURPOSE).unsign(request.cookies.get(name, "")))
            return History.unpack(packed)
    return History()


def _names() -> list[str]:
    """Return the cookie's name under today's key, and then under each old one."""
    keys = current_app.config["SECRET_KEY"], *current_app.config["SECRET_KEY_FALLBACKS"]
    return [f"{cookie_name(key)}-history" for key in keys]
