"""Small choices, each in a plain cookie of its own, because a link must never write the session."""

from datetime import timedelta

from flask import current_app, request
from werkzeug import Response


def chosen(preference: str) -> str:
    return request.cookies.get(f"minesweeper-{preference}", "")


def choose(preference: str, value: str, response: Response) -> Response:
    lifetime = current_app.permanent_session_lifetime
    return _set(preference, value, response, request.script_root or "/", lifetime)


def choose_here(preference: str, value: str, response: Response) -> Response:
    """For this address alone, and for about a lesson, since the device may be shared."""
    return _set(preference, value, response, request.script_root + request.path, timedelta(hours=1))


def _set(preference: str, value: str, response: Response, path: str, lasts: timedelta) -> Response:
    response.set_cookie(
        f"minesweeper-{preference}",
        value,
        max_age=lasts,
        path=path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
