"""Serving the app: with gunicorn, or with waitress where gunicorn cannot run."""

import ctypes
import logging
import os
import platform
import signal
import sys
from collections.abc import Callable
from typing import Any

from flask import Flask

from webapp.app import build_app
from webapp.settings import Settings

# Browsers open connections ahead of need, and each silent one holds a thread for some seconds.
THREADS = 128
_M_ARENA_MAX = -8  # From glibc's malloc.h.


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    return {
        "workers": settings.workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": 20,  # A player who thinks between moves should not have to reconnect.
        "graceful_timeout": 10,
        "control_socket_disable": True,
        "on_starting": lambda arbiter: arbiter.log.error_log.addFilter(_quote_no_request),
        "post_fork": lambda _arbiter, _worker: _share_one_heap(),
        "post_worker_init": lambda _worker: _quit_at_once_on_ctrl_c(),
        # The app alone decides which forwarded headers to trust, from MINESWEEPER_PROXIES.
        "forwarder_headers": "",
        "secure_scheme_headers": {},
        # The access log is off. Should it be turned on, it must not hold private links.
        "access_log_format": "%(h)s %(t)s %(m)s %(s)s %(B)s bytes %(M)s ms",
    }


def serve(settings: Settings, host: str, port: int, when_ready: Callable[[], None]) -> None:
    run = _run_waitress if sys.platform == "win32" else _run_gunicorn
    run(settings, host, port, when_ready)


def _run_gunicorn(settings: Settings, host: str, port: int, when_ready: Callable[[], None]) -> None:
    from gunicorn.app.base import BaseApplication

    options = gunicorn_options(settings) | {
        "bind": f"{host}:{port}",
        "loglevel": "warning",
        "when_ready": lambda _arbiter: when_ready(),
    }

    class Gunicorn(BaseApplication):
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:  # type: ignore[override]
            return build_app(settings)

    Gunicorn().run()


def _run_waitress(settings: Settings, host: str, port: int, when_ready: Callable[[], None]) -> None:
    from waitress.server import create_server

    server = create_server(
        build_app(settings),
        host=host,
        port=port,
        server_name=host,
        threads=32,
        connection_limit=500,  # Windows can watch 512 sockets.
        clear_untrusted_proxy_headers=False,
    )
    when_ready()
    server.run()


def _quote_no_request(record: logging.LogRecord) -> bool:
    """gunicorn quotes a request that it cannot serve, which may hold a private link or a cookie."""
    message = record.getMessage()
    if message.startswith("Invalid request from"):
        record.msg, record.args = message.partition(": ")[0], ()
    elif message.startswith("Error handling request"):
        record.msg, record.args = "Error handling request", ()
    return True


def _share_one_heap() -> None:
    """glibc gives threads up to eight heaps a core, and each keeps the most that it ever held."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _quit_at_once_on_ctrl_c() -> None:
    """gunicorn's own handler waits for silent connections, and can deadlock on its thread pool."""
    for order in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(order, lambda _signal, _frame: os._exit(0))
