"""The settings that gunicorn.conf.py gives to `gunicorn wsgi:app`."""

import logging
import os
import signal
from typing import Any

from webapp.server import limits
from webapp.settings import Settings


def options(settings: Settings) -> dict[str, Any]:
    return {
        "workers": settings.workers,
        "worker_class": "gthread",
        "threads": 2 * limits.THREADS,  # Here a silent connection holds one too.
        "keepalive": 20,  # A player who thinks between moves should not have to reconnect.
        "graceful_timeout": 10,
        "limit_request_field_size": limits.HEADER_BYTES,
        "control_socket_disable": True,
        "on_starting": lambda arbiter: arbiter.log.error_log.addFilter(_quote_no_request),
        "post_fork": lambda _arbiter, _worker: limits.share_one_heap(),
        "post_worker_init": lambda _worker: _quit_at_once_on_ctrl_c(),
        # The app alone decides which forwarded headers to trust, from MINESWEEPER_PROXIES.
        "forwarder_headers": "",
        "secure_scheme_headers": {},
        # The access log is off. Should it be turned on, it must not hold private links.
        "access_log_format": "%(h)s %(t)s %(m)s %(s)s %(B)s bytes %(M)s ms",
    }


def _quote_no_request(record: logging.LogRecord) -> bool:
    """gunicorn quotes a request that it cannot serve, which may hold a private link or a cookie."""
    message = record.getMessage()
    if message.startswith("Invalid request from"):
        record.msg, record.args = message.partition(": ")[0], ()
    elif message.startswith("Error handling request"):
        record.msg, record.args = "Error handling request", ()
    return True


def _quit_at_once_on_ctrl_c() -> None:
    """gunicorn's own handler waits for silent connections, and can deadlock on its thread pool."""
    for order in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(order, lambda _signal, _frame: os._exit(0))
