"""Small choices, each in a plain cookie of its own, because a link must never write the session."""

from flask import current_app, request
from werkzeug import Response


def chosen(preference: str) -> str:
    return request.cookies.get(f"minesweeper-{preference}", "")


def choose(preference: str, value: str, response: Response) -> Response:
    response.set_cookie(
        f"minesweeper-{preference}",
        value,
        max_age=current_app.permanent_session_lifetime,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
