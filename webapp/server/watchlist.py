"""The sockets that waitress waits on.

Its own loop asks every one what it wants, several times for each request. With a school's worth
of idle connections that costs more than the request, so this asks only those that may have changed.
"""

import selectors
import time

from waitress import wasyncore

_SECONDS_BETWEEN_SWEEPS = 1  # waitress marks a connection that has timed out, and tells nobody.


class Watchlist(dict[int, wasyncore.dispatcher]):
    """By file number. waitress adds and removes them."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._watched: dict[int, int] = {}
        self._changed: set[int] = set()
        self._swept_at = 0.0

    def __setitem__(self, number: int, handler: wasyncore.dispatcher) -> None:
        super().__setitem__(number, handler)
        self._changed.add(number)

    def __delitem__(self, number: int) -> None:
        super().__delitem__(number)
        self._watch(number, 0)

    def ask_again(self, number: int) -> None:
        """Any thread may call this."""
        self._changed.add(number)

    def attend(self, *, may_wait: bool) -> None:
        """Read from and write to the sockets that are ready."""
        if (now := time.monotonic()) > self._swept_at + _SECONDS_BETWEEN_SWEEPS:
            self._swept_at = now
            self._changed.update(self)
        while self._changed:
            if handler := self.get(number := self._changed.pop()):
                reads, writes = bool(handler.readable()), bool(handler.writable())
                self._watch(number, reads * selectors.EVENT_READ | writes * selectors.EVENT_WRITE)
        for key, events in self._selector.select(_SECONDS_BETWEEN_SWEEPS if may_wait else 0):
            self._changed.add(key.fd)
            if events & selectors.EVENT_READ and key.fd in self:
                wasyncore.read(self[key.fd])
            if events & selectors.EVENT_WRITE and key.fd in self:
                wasyncore.write(self[key.fd])

    def _watch(self, number: int, events: int) -> None:
        if events != self._watched.get(number, 0):
            if self._watched.pop(number, 0):
                self._selector.unregister(number)
            if events:
                self._selector.register(number, events)
                self._watched[number] = events
