"""A visitor's small choices, such as the language, each in a plain cookie of its own.

They are made by following a link, and a GET must not write the session: a slow page could then
overwrite a move made in another tab.
"""

from datetime import timedelta

from flask import request
from werkzeug import Response

from webapp.web.sessions import keep_cookie


def chosen(preference: str) -> str:
    """Return this browser's choice, or "" if it has made none."""
    return request.cookies.get(f"minesweeper-{preference}", "")


def choose(preference: str, value: str, response: Response) -> Response:
    """Keep a choice for the whole site, and return the response."""
    return keep_cookie(f"minesweeper-{preference}", value, response)


def choose_here(preference: str, value: str, response: Response) -> Response:
    """Keep a choice for this address alone, and only for an hour, as the device may be shared."""
    response.set_cookie(
        f"minesweeper-{preference}",
        value,
        max_age=timedelta(hours=1) if value else 0,
        path=request.script_root + request.path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
