"""One process of waitress.

It reads a whole request before the app sees it, and writes the reply as the client takes it, so a
slow client costs nothing but its connection.
"""

import logging
import select
import socket
import sys
import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from flask import Flask
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

from webapp.server import limits
from webapp.server.relay import Job, Relay
from webapp.server.watchlist import Watchlist

BACKLOG = 2048
# Windows has only select(), which watches 512 sockets. waitress needs two for itself.
MOST_CONNECTIONS = 1000 if hasattr(select, "poll") else 500
# A connection that has been quiet for less is about to send its request, or follow a redirect.
_SECONDS_OF_GRACE = 0.5
_SECONDS_TO_FINISH = 2  # For requests under way at Ctrl-C.

_log = logging.getLogger("waitress")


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

    def pull_trigger(self) -> None:
        """`_Requests` wakes the loop as a request ends. Until then, the next sweep will do."""

    def wake(self) -> None:
        super().pull_trigger()

    def _has_spare(self) -> bool:
        quiet_since = time.time() - _SECONDS_OF_GRACE
        return any(channel.last_activity < quiet_since for channel in self._idle())

    def _idle(self) -> Iterator[HTTPChannel]:
        return (channel for channel in self.active_channels.values() if not channel.requests)


class _Requests:
    """In place of waitress's loop and threads: each request that it has read, as a job."""

    def __init__(self, app: Flask, listener: socket.socket) -> None:
        self._listener = listener
        self._watchlist = Watchlist()
        self._waiting = deque[HTTPChannel]()
        self._under_way = list[HTTPChannel]()
        self._is_asleep = self._is_stopping = False
        # As waitress.create_server does it, which cannot be given a class. Its stubs are wrong.
        self._server = _Server(
            app,
            self._watchlist,  # type: ignore[arg-type]
            _sock=listener,
            dispatcher=self,  # type: ignore[arg-type]
            adj=_adjustments(listener),
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            bind_socket=False,
        )

    def __iter__(self) -> Iterator[Job]:
        while not self._is_stopping:
            self._watchlist.ask_again(self._listener.fileno())
            self._is_asleep = True
            self._watchlist.attend(may_wait=not self._can_serve())
            self._is_asleep = False
            if self._can_serve():
                self._under_way.append(channel := self._waiting.popleft())
                yield partial(self._serve, channel)

    def add_task(self, channel: HTTPChannel) -> None:
        self._waiting.append(channel)

    def stop(self) -> None:
        self._is_stopping = True
        self._server.wake()
        deadline = time.monotonic() + _SECONDS_TO_FINISH
        while self._under_way and time.monotonic() < deadline:
            time.sleep(0.02)

    def _can_serve(self) -> bool:
        return bool(self._waiting) and len(self._under_way) < limits.THREADS

    def _serve(self, channel: HTTPChannel) -> None:
        try:
            channel.service()
        except Exception:
            _log.exception("Exception while serving a request")
        self._under_way.remove(channel)
        if connection := channel.socket:
            self._watchlist.ask_again(connection.fileno())
        if self._is_asleep:  # The request was slow, so another thread has the loop.
            self._server.wake()


def run(app: Flask, listener: socket.socket) -> None:
    _log.addFilter(_quote_no_request)
    requests = _Requests(app, listener)
    try:
        Relay(iter(requests)).run()
    finally:
        requests.stop()


def _adjustments(listener: socket.socket) -> Adjustments:
    return Adjustments(
        sockets=[listener],
        server_name=listener.getsockname()[0],
        backlog=BACKLOG,
        connection_limit=sys.maxsize,  # _Server keeps the limit.
        channel_timeout=30,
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


def _quote_no_request(record: logging.LogRecord) -> bool:
    """waitress names the path that it failed to serve, which may be a private link."""
    what, found, _path = record.getMessage().partition(" while serving ")
    if found:
        record.msg, record.args = f"{what} while serving a request", ()
    return True
