"""Plain cookies, for what holds no secret and must take no room in the session."""

from contextlib import suppress
from datetime import timedelta

from flask import current_app, request
from itsdangerous import BadData, base64_decode, base64_encode
from werkzeug import Response
from werkzeug.http import dump_cookie


def text_in(name: str) -> str:
    return request.cookies.get(f"minesweeper-{name}", "")


def bytes_in(name: str) -> bytes:
    with suppress(BadData):
        return base64_decode(text_in(name))
    return b""


def keep(
    response: Response, name: str, value: str | bytes, path: str, lasts: timedelta | None = None
) -> Response:
    """It is sent only to `path` and the addresses under it. An empty value erases it."""
    cookie = dump_cookie(
        f"minesweeper-{name}",
        value if isinstance(value, str) else base64_encode(value).decode(),
        max_age=(lasts or current_app.permanent_session_lifetime) if value else 0,
        path=path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
        sync_expires=False,  # Every move sets one, and Max-Age needs no date beside it.
    )
    response.headers.add("Set-Cookie", cookie)
    return response
