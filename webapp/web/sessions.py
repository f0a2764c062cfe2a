"""Flask's signed session, made to last and to follow the address that it is served at."""

from functools import lru_cache

from cryptography.fernet import MultiFernet
from flask import Flask, Request, Response, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData

from webapp import keys

VERSION = 2


class DamagedSession(SecureCookieSession):
    """An empty session, in place of a cookie that failed its signature."""


class Sessions(SecureCookieSessionInterface):
    # Flask would build the same one three times for each move.
    get_signing_serializer = lru_cache(maxsize=1)(
        SecureCookieSessionInterface.get_signing_serializer
    )

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookie = request.cookies.get(self.get_cookie_name(app))
        if not cookie or not (serializer := self.get_signing_serializer(app)):
            return SecureCookieSession()
        try:
            # With no age limit. One would also reject cookies from the future, and so wipe every
            # game whenever a clock is set back, or runs behind another server's.
            return SecureCookieSession(serializer.loads(cookie))
        except BadData:
            return DamagedSession()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified:
            # A later release's cookie stays marked as such until its player agrees to erase it.
            session["version"] = max(session.get("version", VERSION), VERSION)
            session.permanent = True
        super().save_session(app, session, response)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def cookie_is_damaged() -> bool:
    return isinstance(session, DamagedSession)


def sealer(purpose: str) -> MultiFernet:
    """Signing hides nothing, so secrets that leave the server are sealed as well."""
    config = current_app.config
    return keys.sealer(purpose, config["SECRET_KEY"], *config["SECRET_KEY_FALLBACKS"])
