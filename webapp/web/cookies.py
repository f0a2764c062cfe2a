"""Every cookie that the game sets: its name, path, protection and lifetime.

docs/formats.md says what each holds. Only the session's is shared by several things, because a page
that wrote it late could undo a move in another tab.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from flask import request
from itsdangerous import BadData, base64_decode, base64_encode
from werkzeug import Response

from webapp.keys import derived
from webapp.web import tokens
from webapp.web.tokens import BadToken, Protection

LONGEST_LIFE = timedelta(days=400)  # That browsers allow.
_AN_HOUR = timedelta(hours=1)  # For what the next user of a shared device should not get.

_Value = TypeVar("_Value")
_Response = TypeVar("_Response", bound=Response)


class _PlainText:
    def make(self, value: str) -> str:
        return value

    def read(self, token: str) -> str:
        return token


class _PlainBytes:
    def make(self, value: bytes) -> str:
        return base64_encode(value).decode()

    def read(self, token: str) -> bytes:
        try:
            return base64_decode(token)
        except BadData:
            raise BadToken from None


@dataclass(frozen=True)
class Cookie(Generic[_Value]):
    # "{server}" stands for a number that comes from the key. So a server never overwrites a
    # signed cookie that it cannot read, whatever else has answered at its address.
    name: str
    protection: Protection[_Value]
    path: str = ""  # It may have gaps, such as "{here}" for the address that sets it.
    lifetime: timedelta = LONGEST_LIFE

    @property
    def was_sent(self) -> bool:
        return any(name in request.cookies for name in self._names)

    def read(self) -> _Value | None:
        """Return None if the browser has none that can be read."""
        for name in filter(request.cookies.__contains__, self._names):
            with suppress(BadToken):
                return self.protection.read(request.cookies[name])
        return None

    def write(self, value: _Value, response: _Response, **gaps: str) -> _Response:
        """Return the response, which sets this cookie and drops its copy under any old key."""
        ours, *old_names = self._names
        for name in filter(request.cookies.__contains__, old_names):
            self._set(name, None, response, gaps)
        return self._set(ours, self.protection.make(value), response, gaps)

    def delete(self, response: _Response, **gaps: str) -> _Response:
        return self._set(self._names[0], None, response, gaps)

    def named(self, name: str) -> "Cookie[_Value]":
        return Cookie(name, self.protection, self.path, self.lifetime)

    def name_under(self, key: str) -> str:
        return self.name.format(server=int.from_bytes(derived(key, "cookie name")[:4]))

    @property
    def _names(self) -> list[str]:
        """Its name under today's key, and then under each old one."""
        return list(map(self.name_under, tokens.server_keys())) if "{" in self.name else [self.name]

    def _set(
        self, name: str, text: str | None, response: _Response, gaps: dict[str, str]
    ) -> _Response:
        response.set_cookie(
            name,
            text or "",
            max_age=0 if text is None else self.lifetime,
            path=request.script_root + self.path.format(here=request.path, **gaps) or "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response


_TEXT, _BYTES = _PlainText(), _PlainBytes()

# Flask signs these two, in web/sessions.py.
SESSION = Cookie("minesweeper-{server}", _TEXT)
SPARE_SESSION = Cookie("minesweeper-{server}-spare", _TEXT)

LANGUAGE = Cookie("minesweeper-language", _TEXT)
TIP = Cookie("minesweeper-tip", _TEXT)
PREFERENCES = Cookie("minesweeper-{server}-board", tokens.PREFERENCES)
TICKS = Cookie("minesweeper-ticks", _BYTES)

GAME_LOG = Cookie("minesweeper-log", _BYTES, "/games/{game_id}")
GAME_FLAGS = Cookie("minesweeper-flags", _BYTES, "/games/{game_id}")
HISTORY = Cookie("minesweeper-{server}-history", tokens.HISTORY)
SEEN_BOARDS = Cookie("minesweeper-seen", _TEXT, "/boards")
LEDGERS = Cookie("minesweeper-{server}-ledgers", tokens.LEDGERS, "/progress")

MASTERY = Cookie("minesweeper-skills", _BYTES)
OLD_MASTERY = Cookie("minesweeper-course", _BYTES, "/learn")  # Only read and deleted.
SHEET_AUTHOR = Cookie("minesweeper-author", _TEXT, "/learn/worksheet")
FORM_SENT = Cookie("minesweeper-sent", _TEXT, "/analyse")

PRIVATE_CODE = Cookie("minesweeper-code", _TEXT, "{here}", _AN_HOUR)
REVISION = Cookie("minesweeper-revision", _TEXT, "{here}", _AN_HOUR)
REFRESH = Cookie("minesweeper-refresh", _TEXT, "{here}", _AN_HOUR)
