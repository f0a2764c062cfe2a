"""Telling a teacher or a monitor that the database cannot be used, and why."""

import errno
import sqlite3

from flask import Blueprint, current_app
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import writing
from webapp.classroom.db.migrations import VERSION, UnknownVersion
from webapp.web.errors import error_page
from webapp.words.language import _, sentences

blueprint = Blueprint("health", __name__)

_CANNOT_READ_OR_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR)


@blueprint.get("/healthz")
def check() -> ResponseReturnValue:
    # A locked or read-only file, or a full disk, can still be read. So write what is there.
    with writing() as db:
        db.execute("SELECT count(*) FROM rooms JOIN pupils ON rooms.id = room_id").fetchone()
        db.execute(f"PRAGMA user_version = {VERSION}")
    return "ok\n", {"Content-Type": "text/plain"}


@blueprint.app_errorhandler(sqlite3.DatabaseError)
def _failure_page(error: sqlite3.DatabaseError) -> ResponseReturnValue:
    return error_page(explain(error), 503)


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
    return sentences(cause, _("Try again in a moment. Solo games still work."))
