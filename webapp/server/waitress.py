"""One process of waitress.

It reads a whole request before taking a thread, and writes the reply without one, so a slow
client costs nothing but its connection.
"""

import logging
import select
import socket
import sys
import time
from collections.abc import Iterator
from operator import attrgetter

from flask import Flask
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

from webapp.server import limits
from webapp.server.turns import InTurns

BACKLOG = 2048
# Windows has only select(), which watches 512 sockets. waitress needs two for itself.
MOST_CONNECTIONS = 1000 if hasattr(select, "poll") else 500
# A connection that has been quiet for less is about to send its request, or follow a redirect.
_SECONDS_OF_GRACE = 0.5


class _Server(TcpWSGIServer):
    """When it is full, a newcomer takes the place of the connection that has been quiet longest.

    waitress would stop accepting until one timed out. A browser opens another when it needs one.
    """

    active_channels: dict[int, HTTPChannel]  # type: ignore[assignment]  # The stub is wrong.

    def readable(self) -> bool:
        accepting = super().readable()
        return accepting and (len(self.active_channels) < MOST_CONNECTIONS or self._has_spare())

    def handle_accept(self) -> None:
        super().handle_accept()
        if len(self.active_channels) > MOST_CONNECTIONS:
            min(self._idle(), key=attrgetter("last_activity")).handle_close()

    def _has_spare(self) -> bool:
        quiet_since = time.time() - _SECONDS_OF_GRACE
        return any(channel.last_activity < quiet_since for channel in self._idle())

    def _idle(self) -> Iterator[HTTPChannel]:
        return (channel for channel in self.active_channels.values() if not channel.requests)


def run(app: Flask, listener: socket.socket) -> None:
    # Text selected in a Windows console holds up whoever logs, and this one logs under a lock.
    logging.getLogger("waitress.queue").disabled = True
    logging.getLogger("waitress").addFilter(_quote_no_request)
    address = listener.getsockname()
    adjustments = Adjustments(
        sockets=[listener],
        server_name=address[0],
        backlog=BACKLOG,
        threads=limits.THREADS,
        asyncore_use_poll=True,
        connection_limit=sys.maxsize,  # _Server keeps the limit.
        channel_timeout=30,  # Every open connection adds a little to the cost of every request.
        cleanup_interval=5,
        log_socket_errors=False,  # On bad Wi-Fi they are no news.
        max_request_header_size=limits.HEADER_BYTES,
        # Far above the app's own limit, so that the refusal is a page in the player's language.
        max_request_body_size=1024 * 1024,
        # Past these sizes, what a slow client has sent or has yet to read waits on disk.
        inbuf_overflow=16 * 1024,
        outbuf_overflow=64 * 1024,
        # The app alone decides which forwarded headers to trust, from MINESWEEPER_PROXIES.
        clear_untrusted_proxy_headers=False,
    )
    # As waitress.create_server does it, which cannot be given a class.
    details = (listener.family, listener.type, listener.proto, address)
    _Server(
        InTurns(app), _sock=listener, adj=adjustments, sockinfo=details, bind_socket=False
    ).run()


def _quote_no_request(record: logging.LogRecord) -> bool:
    """waitress names the path that it failed to serve, which may be a private link."""
    what, found, _path = record.getMessage().partition(" while serving ")
    if found:
        record.msg, record.args = f"{what} while serving a request", ()
    return True
