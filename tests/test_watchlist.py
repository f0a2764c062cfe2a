import socket

import pytest
from waitress import wasyncore

from webapp.server import watchlist


class Listener(wasyncore.dispatcher):
    asked, heard, is_done = 0, b"", False

    def readable(self):
        self.asked += 1
        return True

    def writable(self):
        return self.is_done

    def handle_read(self):
        self.heard += self.recv(100)

    def handle_write(self):
        self.close()


@pytest.fixture
def line(monkeypatch):
    """A watchlist that has asked two sockets what they want, and those with their far ends."""
    monkeypatch.setattr(watchlist, "_SECONDS_BETWEEN_SWEEPS", 60)
    watched, pairs = watchlist.Watchlist(), [socket.socketpair() for _ in range(2)]
    listeners = [Listener(near, watched) for near, _far in pairs]
    watched.attend(may_wait=False)
    yield watched, listeners, [far for _near, far in pairs]
    for pair in pairs:
        for end in pair:
            end.close()


def test_an_idle_socket_is_not_asked_again_for_anothers_sake(line):
    watched, (busy, idle), (speaker, _) = line

    for word in (b"one", b"two"):
        speaker.send(word)
        watched.attend(may_wait=True)

    assert (busy.heard, idle.asked) == (b"onetwo", 1)


def test_one_that_timed_out_is_closed_by_the_next_sweep(line, monkeypatch):
    watched, (timed_out, other), (far, _) = line
    timed_out.is_done = True
    monkeypatch.setattr(watchlist, "_SECONDS_BETWEEN_SWEEPS", 0)

    watched.attend(may_wait=False)

    assert list(watched.values()) == [other]
    assert far.recv(1) == b""
