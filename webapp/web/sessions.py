"""Flask's signed session, made to last, and to share a host with other servers.

A browser sends a host's cookies to every port on it. So a server uses whichever session cookie has
its own signature. If the usual name is taken by another server's cookie, it adds its port to the
name.
"""

import re

from cryptography.fernet import MultiFernet
from flask import Flask, Request, Response, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData

from webapp import keys

VERSION = 2


class Session(SecureCookieSession):
    cookie_name = ""
    is_damaged = False  # The cookie failed its signature, so this session starts empty.


class Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> Session | None:
        if not (serializer := self.get_signing_serializer(app)):
            return None
        plain, unopened = super().get_cookie_name(app), {}
        for name, cookie in request.cookies.items(multi=True):
            if cookie and re.fullmatch(rf"{plain}(-\d+)?", name):
                try:
                    # With no age limit. One would also reject cookies from the future, and so
                    # wipe every game when a clock is set back, or runs behind another server's.
                    opened = Session(serializer.loads(cookie))
                except BadData:
                    unopened[name] = serializer.loads_unsafe(cookie)[1]
                else:
                    opened.cookie_name = name
                    return opened
        return _new_session(plain, unopened, _port(request))

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified:
            # A later release's cookie stays marked as such until its player agrees to erase it.
            session["version"] = max(session.get("version", VERSION), VERSION)
            session["port"] = _port(request)
            session.permanent = True
        # Asking for the cookie's name counts as using the session, and brings "Vary: Cookie". On a
        # stylesheet, that would tell a cache to fetch it again after every move.
        if session.modified or session.accessed:
            super().save_session(app, session, response)

    def get_cookie_name(self, app: Flask) -> str:
        return getattr(session, "cookie_name", "") or super().get_cookie_name(app)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def _new_session(plain: str, unopened: dict[str, object], port: int) -> Session:
    """Return an empty session, with a cookie name that overwrites no other server's.

    `unopened` holds, by name, the unverified contents of the cookies that failed their signature.
    """
    says = unopened.get(plain)
    # Version 1 named no port, so it may be another server's or from before our key changed.
    written_at = says.get("port") if isinstance(says, dict) else port
    new = Session()
    new.cookie_name = plain if written_at == port else f"{plain}-{port}"
    new.is_damaged = new.cookie_name in unopened or written_at is None
    return new


def _port(request: Request) -> int:
    return int(found[1]) if (found := re.search(r":(\d{1,5})$", request.host)) else 0


def cookie_is_damaged() -> bool:
    return bool(getattr(session, "is_damaged", False))


def cookie_was_sent() -> bool:
    return current_app.session_interface.get_cookie_name(current_app) in request.cookies


def sealer(purpose: str) -> MultiFernet:
    """Return the cipher for secrets that leave the server. A signature alone would hide nothing."""
    config = current_app.config
    return keys.sealer(purpose, config["SECRET_KEY"], *config["SECRET_KEY_FALLBACKS"])
