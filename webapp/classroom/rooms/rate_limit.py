"""Limiting wrong codes and passwords, so that neither can be found by trying them all."""

from sqlite3 import Connection

from flask import request

from webapp.classroom import limits
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.store import wrong_codes
from webapp.web.errors import RequestRefused
from webapp.web.tokens import keyed_hashes
from webapp.words.language import _


def refuse_guessers(db: Connection) -> None:
    """Refuse the request if its browser or its address has been wrong too often."""
    if any(wrong_codes.recent(db, source) >= most for source, most in _allowances().items()):
        reason = _(
            "There have been too many wrong codes or passwords from here. Try again in "
            "{minutes} minutes.",
            minutes=limits.WRONG_CODE_MINUTES,
        )
        raise RequestRefused(reason, 429)


def count_wrong_guess(db: Connection) -> None:
    for source in _allowances():
        wrong_codes.add(db, source)


def hashed_address() -> str:
    """Return a keyed hash of the request's network address, which is all that is stored of it."""
    return address_hashes()[0]


def address_hashes() -> list[str]:
    """Return `hashed_address`, and then what it was under each old key."""
    return [one.hex() for one in keyed_hashes(f"address {request.remote_addr}")]


def _allowances() -> dict[str, int]:
    return {
        visitor(): limits.WRONG_CODES_PER_BROWSER,
        hashed_address(): limits.WRONG_CODES_PER_ADDRESS,
    }
