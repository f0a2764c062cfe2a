"""A visitor's small choices, such as the language, each in a plain cookie of its own.

They are made by following a link, and a GET must not write the session: a slow page could then
overwrite a move made in another tab.
"""

from datetime import timedelta

from flask import current_app, request
from werkzeug import Response


def chosen(preference: str) -> str:
    """Return this browser's choice, or "" if it has made none."""
    return request.cookies.get(f"minesweeper-{preference}", "")


def choose(preference: str, value: str, response: Response) -> Response:
    """Keep a choice for the whole site, and return the response."""
    lifetime = current_app.permanent_session_lifetime
    return _keep(preference, value, response, request.script_root or "/", lifetime)


def choose_here(preference: str, value: str, response: Response) -> Response:
    """Keep a choice for this address alone, and only for an hour, as the device may be shared."""
    here = request.script_root + request.path
    return _keep(preference, value, response, here, timedelta(hours=1))


def _keep(
    preference: str, value: str, response: Response, path: str, lifetime: timedelta
) -> Response:
    response.set_cookie(
        f"minesweeper-{preference}",
        value,
        max_age=lifetime if value else 0,
        path=path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
