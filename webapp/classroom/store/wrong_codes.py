"""Counting wrong codes and passwords, so that neither can be found by trying them all."""

from collections.abc import Mapping
from sqlite3 import Connection

from webapp.classroom.limits import WRONG_CODE_MINUTES
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def check(db: Connection, allowances: Mapping[str, int], now: float) -> None:
    """Refuse if any source has used up its allowance."""
    db.execute(
        "DELETE FROM wrong_codes WHERE abs(typed_at - ?) >= ?", (now, 60 * WRONG_CODE_MINUTES)
    )
    for source, allowed in allowances.items():
        query = "SELECT count(*) FROM wrong_codes WHERE source = ?"
        if db.execute(query, (source,)).fetchone()[0] >= allowed:
            reason = _(
                "There have been too many wrong codes or passwords from here. Try again in "
                "{minutes} minutes.",
                minutes=WRONG_CODE_MINUTES,
            )
            raise RequestRefused(reason, 429)


def add(db: Connection, allowances: Mapping[str, int], now: float) -> None:
    db.executemany("INSERT INTO wrong_codes VALUES (?, ?)", [(s, now) for s in allowances])
