"""Requests take turns, unless one is slow.

Threads that run at once pass the interpreter round at every SQLite call. That costs a busy worker
a sixth of its time, and leaves the write lock with a thread that is not running.
"""

from collections.abc import Iterable
from threading import Event, Lock
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from webapp.play import effort

LONGEST_TURN = 0.025  # Seconds. Several times what a move takes.


class InTurns:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._queue = Lock()
        self._last_is_done = Event()
        self._last_is_done.set()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with self._queue:
            # Beside costly work a move is slow too, and one at a time would be far too few.
            self._last_is_done.wait(0 if effort.is_under_way() else LONGEST_TURN)
            is_done = self._last_is_done = Event()
        try:
            return self._app(environ, start_response)
        finally:
            is_done.set()
