"""Flask's signed session, made to last, and to share a host with other servers.

Each key has a cookie of its own, named after it. So a server never overwrites a cookie that it
cannot read, whatever other server, key or data folder has answered at the same address.

Use renews the cookie, once a day. A GET may be a page that refreshes itself, and its answer may
arrive after a move made in another tab. So a GET renews only a *spare*: a copy without the games,
which is read when the cookie itself has expired or lost its key.
"""

import re
import time
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Flask, Request, Response, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer

from webapp.web import cookies, legacy
from webapp.web.tokens import SAVED_GAMES, BadToken

VERSION = 2

_SPARE = "-spare"
# Earlier releases used the bare name, or added their port to it.
_ANY_NAME = re.compile(rf"minesweeper(-\d+)?({_SPARE})?")
_RENEWED_AFTER = 24 * 60 * 60  # Seconds.


class _SessionCookie(NamedTuple):
    name: str
    contents: dict[str, Any]
    is_fresh: bool


class Session(SecureCookieSession):
    readable: tuple[_SessionCookie, ...] = ()  # The browser's cookies that one of our keys signed.

    def is_fresh_in(self, *names: str) -> bool:
        return any(cookie.is_fresh and cookie.name in names for cookie in self.readable)


class Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> Session:
        ours = self.get_cookie_name(app)
        readable = sorted(
            _readable_cookies(request, self._serializer(app)),
            key=lambda cookie: (cookie.name.endswith(_SPARE), not cookie.name.startswith(ours)),
        )
        opened = Session(readable[0].contents if readable else {})
        opened.readable = tuple(readable)
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, Session)
        ours = self.get_cookie_name(app)
        is_in_use = session.accessed and session.readable
        if is_in_use and is_due_for_renewal():
            _seal_games_anew(session)
            session.modified = True
        if session.modified:
            legacy.note_upgrade()
            # A later release's cookie stays marked as such until its player agrees to erase it.
            session["version"] = max(session.get("version", VERSION), VERSION)
            session.permanent = True
            for replaced in {cookie.name for cookie in session.readable} - {ours}:
                cookies.SESSION.named(replaced).delete(response)
        elif is_in_use and not session.is_fresh_in(ours, ours + _SPARE):
            spare = {name: value for name, value in session.items() if name != "games"}
            cookies.SPARE_SESSION.write(self._serializer(app).dumps(spare), response)
        super().save_session(app, session, response)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def _serializer(self, app: Flask) -> URLSafeTimedSerializer:
        serializer = self.get_signing_serializer(app)
        assert serializer, "the app always has a key"
        return serializer


def _readable_cookies(request: Request, serializer: URLSafeTimedSerializer) -> list[_SessionCookie]:
    readable = []
    for name, signed in request.cookies.items(multi=True):
        if _ANY_NAME.fullmatch(name):
            with suppress(BadData):
                # With no age limit. One would also reject cookies from the future, and so wipe
                # every game when a clock is set back, or runs behind another server's.
                contents, signed_at = serializer.loads(signed, return_timestamp=True)
                is_fresh = abs(time.time() - signed_at.timestamp()) < _RENEWED_AFTER
                readable.append(_SessionCookie(name, contents, is_fresh))
    return readable


def _seal_games_anew(session: Session) -> None:
    """Move the games to today's key, so that they outlive an old one as the signature does."""
    with suppress(KeyError, BadToken):
        session["games"] = SAVED_GAMES.make(SAVED_GAMES.read(session["games"]))


def is_due_for_renewal() -> bool:
    """Return whether this request renews the cookie, or moves it to today's key."""
    if request.method != "POST":
        return False
    assert isinstance(session, Session)
    ours = current_app.config["SESSION_COOKIE_NAME"]
    return bool(session.readable) and not session.is_fresh_in(ours)


def cookie_was_sent() -> bool:
    return any(value and _ANY_NAME.fullmatch(name) for name, value in request.cookies.items())


def cookie_is_unreadable() -> bool:
    """Return whether the browser sent session cookies, of which our keys open none."""
    return cookie_was_sent() and not getattr(session, "readable", ())


def cookie_is_damaged() -> bool:
    """Return whether the unreadable cookie is this key's own, and not another's."""
    return cookie_is_unreadable() and current_app.config["SESSION_COOKIE_NAME"] in request.cookies
