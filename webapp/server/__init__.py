"""Serving the app: with waitress for `minesweeper serve`, and gunicorn's settings for a host."""

import gc
import os
import socket
from collections.abc import Callable
from functools import partial

from webapp.app import build_app
from webapp.server import limits, waitress, workers
from webapp.settings import Settings


def serve(settings: Settings, host: str, port: int, when_ready: Callable[[], None]) -> None:
    """Return after Ctrl-C or SIGTERM."""
    limits.share_one_heap()
    limits.allow_many_files()
    # Built before forking, so that the workers share its memory and a new one starts at once.
    app = build_app(settings)
    gc.freeze()  # Or a full collection would walk every module, while pupils wait.
    with socket.create_server((host, port), backlog=waitress.BACKLOG) as listener:
        work = partial(waitress.run, app, listener)
        with workers.until_stopped():
            when_ready()
            if hasattr(os, "fork"):
                workers.keep_running(work, settings.workers)
            else:
                work()
