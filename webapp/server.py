"""Serving the app with waitress, in one process, for `minesweeper serve`.

waitress reads a whole request before the app sees it, and writes the reply as the client takes it,
so a slow client costs a connection and no thread.
"""

import logging
import select
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from webapp.web.body_limits import LARGEST_UPLOAD
from webapp.web.page_queue import MOST_IN_LINE

# Windows has no poll(), and its select() watches at most 512 sockets.
_HAS_POLL = hasattr(select, "poll")
_OPEN_FILES = 4096


def serve(app: WSGIApplication, host: str, port: int, when_ready: Callable[[], None]) -> None:
    """Serve the app, and return after Ctrl-C, SIGTERM or the closing of its terminal."""
    prepare_process()
    log = logging.getLogger("waitress")
    log.setLevel(logging.ERROR)  # It would warn of every request that has to wait.
    log.addFilter(_hide_the_path)
    server = create_server(
        app,
        host=host,
        port=port,
        server_name=host,
        # A request that waits for its turn holds a thread, and the classes need some of their own.
        threads=MOST_IN_LINE + 48,
        backlog=2048,
        asyncore_use_poll=_HAS_POLL,
        connection_limit=2000 if _HAS_POLL else 512,
        # When it is full, a newcomer waits until an idle connection has timed out.
        channel_timeout=30 if _HAS_POLL else 10,
        cleanup_interval=1,
        log_socket_errors=False,  # On bad Wi-Fi they are no news.
        # Cookies ignore ports, so other programs on the host add theirs. This allows them 32 KB.
        max_request_header_size=40 * 1024,
        # Far above the app's own limit, so that the refusal is a page in the player's language.
        max_request_body_size=LARGEST_UPLOAD,
        inbuf_overflow=64 * 1024,
        # A reply never waits in a temporary file: on a full disk, a download would come empty.
        outbuf_overflow=sys.maxsize,
        # The app alone decides which forwarded headers to trust, from MINESWEEPER_PROXIES.
        clear_untrusted_proxy_headers=False,
    )
    with closing(server), suppress(KeyboardInterrupt):
        # Closing the terminal sends SIGHUP, unless nohup has set it to be ignored.
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
            if (stop := getattr(signal, name, None)) and signal.getsignal(stop) == signal.SIG_DFL:
                signal.signal(stop, signal.default_int_handler)
        when_ready()
        server.run()


def prepare_process() -> None:
    # A move gives up the interpreter at each query. Beside a long job, such as a year's reports,
    # it would by default wait 5 ms each time to get it back.
    sys.setswitchinterval(0.0005)
    _allow_many_connections()


def _allow_many_connections() -> None:
    """Let this process open a file for each connection. macOS starts a program with only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _hide_the_path(record: logging.LogRecord) -> bool:
    """Cut the path from waitress's report of a failure, since it may be a private link."""
    what, found, _path = record.getMessage().partition(" while serving ")
    if found:
        record.msg, record.args = f"{what} while serving a request", ()
    return True
