"""The cookie of a browser's ledgers. It is sent only to the pages of progress."""

from typing import NamedTuple

from werkzeug import Response

from webapp.progress.ledger import Ledger
from webapp.web import cookies

VERSION = 1


class Ledgers(NamedTuple):
    games: Ledger = Ledger()
    answers: Ledger = Ledger()
    resets: int = 0  # Of the course. After another, the ledger of answers is void.


def kept_ledgers() -> Ledgers:
    if (kept := cookies.LEDGERS.read()) and kept["version"] == VERSION:
        return Ledgers(Ledger(*kept["games"]), Ledger(*kept["answers"]), kept["resets"])
    return Ledgers()


def keep_ledgers(ledgers: Ledgers, response: Response) -> Response:
    return cookies.LEDGERS.write({"version": VERSION, **ledgers._asdict()}, response)
