"""Erasing matches a week after their last move. It runs in a thread, so no move waits for it."""

import logging
import sqlite3
import weakref
from threading import Event, Lock, Thread

from flask import Flask

from webapp.classroom.db.connection import database, get_db, writing
from webapp.classroom.matches import store
from webapp.classroom.rooms.store import rooms

_FIRST_AFTER, _THEN_EVERY = 60, 3600  # Seconds.
_AT_A_TIME = 20  # Matches for one turn with the write lock.

_log = logging.getLogger(__name__)


def init_app(app: Flask) -> None:
    has_begun, is_closed = Lock(), Event()
    weakref.finalize(app, is_closed.set)
    ours = weakref.ref(app)

    @app.before_request
    def begin() -> None:
        """Start with the first request, since a command that serves nothing needs no thread."""
        if has_begun.acquire(blocking=False):
            Thread(target=_keep_clearing, args=(ours, is_closed), daemon=True).start()


def clear_away() -> None:
    while database().path.exists() and store.forgotten(get_db()):
        with writing(erases=True) as db:
            for match in store.forgotten(db)[:_AT_A_TIME]:
                rooms.delete(db, match)


def _keep_clearing(ours: "weakref.ref[Flask]", is_closed: Event) -> None:
    seconds = _FIRST_AFTER
    while not is_closed.wait(seconds):
        _clear_for(ours())
        seconds = _THEN_EVERY


def _clear_for(app: Flask | None) -> None:
    if app:
        try:
            with app.app_context():
                clear_away()
        except sqlite3.Error:
            _log.exception("Old matches could not be erased. The next try is in an hour.")
