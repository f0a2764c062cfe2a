"""The cookie of a browser's ledgers. It is sent only to the pages of progress."""

from contextlib import suppress
from typing import NamedTuple

from flask import current_app, request
from itsdangerous import BadData, URLSafeSerializer
from werkzeug import Response

from webapp.progress.ledger import Ledger
from webapp.web.sessions import cookie_name, keep_cookie

VERSION = 1


class Ledgers(NamedTuple):
    games: Ledger = Ledger()
    answers: Ledger = Ledger()
    resets: int = 0  # Of the course. After another, the ledger of answers is void.


def kept_ledgers() -> Ledgers:
    for key in reversed(_keys()):
        with suppress(BadData):
            kept = _serializer().loads(request.cookies.get(_name(key), ""))
            if kept["version"] == VERSION:
                return Ledgers(Ledger(*kept["games"]), Ledger(*kept["answers"]), kept["resets"])
    return Ledgers()


def keep_ledgers(ledgers: Ledgers, response: Response) -> Response:
    signed = _serializer().dumps({"version": VERSION, **ledgers._asdict()})
    return keep_cookie(_name(_keys()[-1]), signed, response, "/progress")


def _keys() -> list[str]:
    return [*current_app.config["SECRET_KEY_FALLBACKS"], current_app.config["SECRET_KEY"]]


def _name(key: str) -> str:
    return f"{cookie_name(key)}-ledgers"


def _serializer() -> URLSafeSerializer:
    return URLSafeSerializer(_keys(), "ledgers")
