"""What the game needs of the computer, checked before anything starts."""

import os
import sqlite3
from contextlib import closing

from tzlocal import get_localzone

OLDEST_SQLITE = (3, 32)


class CannotStart(ValueError):
    """Its message is one line that says what to change, and never holds a secret."""


def check_system() -> None:
    _check_sqlite()
    _check_time_zone()


def _check_sqlite() -> None:
    needed = "The game needs SQLite {}.{} or later, with its JSON functions".format(*OLDEST_SQLITE)
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotStart(f"{needed}, but this Python has {sqlite3.sqlite_version}.")
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT json_array()")
        except sqlite3.OperationalError:
            raise CannotStart(f"{needed}, but this Python's was built without them.") from None


def _check_time_zone() -> None:
    chosen = os.environ.get("TZ")
    try:
        get_localzone()
    except (LookupError, ValueError, OSError) as error:
        # A class is on UTC, and says so, where nobody has chosen a zone that Python knows.
        if chosen or not isinstance(error, LookupError):
            setting = f"TZ is {chosen!r}, which" if chosen else "This computer's setting"
            advice = "Set TZ to a name such as Europe/Paris."
            raise CannotStart(f"{setting} is not a time zone. {advice}") from None
