"""Telling a teacher or a monitor that the database cannot be used, and why."""

import errno
import sqlite3

from flask import current_app

from webapp.classroom.db.migrations import UnknownVersion
from webapp.words.language import _, sentences

_CANNOT_READ_OR_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR)


def explain(error: sqlite3.DatabaseError) -> str:
    """Log a failure and return its cause in words. A slip in our own SQL is raised again."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    is_busy = code == sqlite3.SQLITE_BUSY or isinstance(error.__cause__, TimeoutError)
    if is_busy:
        cause = _("The class database is locked or busy, so nothing was changed.")
    elif code == sqlite3.SQLITE_FULL or getattr(error.__cause__, "errno", 0) == errno.ENOSPC:
        cause = _("The server's disk is full, so nothing was changed.")
    elif code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        cause = _(
            "The class database is damaged. It needs to be restored from a backup, or deleted."
        )
    elif isinstance(error, UnknownVersion):
        cause = _("The class database was made by a newer version than this server runs.")
    elif isinstance(error.__cause__, FileNotFoundError):
        cause = _("The server's data folder is missing.")
    elif error.__cause__ or code in _CANNOT_READ_OR_WRITE:
        cause = _("The class database cannot be read or written. The server's log says why.")
    else:
        raise error
    current_app.logger.error("The class database failed: %r", error, exc_info=not is_busy)
    advice = _("Try again in a moment.") if is_busy else ""
    return sentences(cause, advice, _("Solo games still work."))
