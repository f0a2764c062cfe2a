"""The settings for `gunicorn wsgi:app`, for a school that needs more than one process."""

import logging

from webapp.classroom.db.database import Database
from webapp.server import prepare_process
from webapp.settings import load_settings
from webapp.startup_checks import CannotStart

try:
    _settings = load_settings({})
except CannotStart as error:
    raise SystemExit(f"Error: {error}") from None

workers = _settings.workers
worker_class = "gthread"
# A silent or half-sent request holds a thread, and bad Wi-Fi leaves hundreds of them. One worker
# may get them all. Threads start only as they are needed.
threads = 600
worker_connections = 2000
keepalive = 20  # A player who thinks between moves should not have to reconnect.
graceful_timeout = 5  # Stopping waits this long for silent connections.
# Cookies ignore ports, so other programs on the host add theirs. This allows them 32 KB.
limit_request_field_size = 40 * 1024
control_socket_disable = True

# The app alone decides which forwarded headers to trust, from MINESWEEPER_PROXIES.
forwarder_headers = ""
secure_scheme_headers: dict[str, str] = {}

# The access log is off. Should it be turned on, it must not hold private links.
access_log_format = "%(h)s %(t)s %(m)s %(s)s %(B)s bytes %(M)s ms"


def post_fork(_server: object, _worker: object) -> None:
    prepare_process()


def on_exit(_server: object) -> None:
    """Leave one whole database file. A worker that had to be killed could not."""
    Database(_settings.data_dir).settle()


def _hide_the_request(record: logging.LogRecord) -> bool:
    """Cut the request from a report of a failure, since it may hold a private link or a cookie."""
    message = record.getMessage()
    if message.startswith("Invalid request from"):
        record.msg, record.args = message.partition(": ")[0], ()
    elif message.startswith("Error handling request"):
        record.msg, record.args = "Error handling request", ()
    return True


logging.getLogger("gunicorn.error").addFilter(_hide_the_request)

# The longest that gunicorn allows. A link to a long history can pass its usual 4,094.
limit_request_line = 8190
