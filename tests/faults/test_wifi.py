"""`minesweeper serve` beside connections that are silent, half-sent or never closed."""

import select
import socket

import pytest

from tests.faults.wifi import HALF_SENT, KEPT_ALIVE, NEVER_CLOSED, SILENT, held_open
from tests.pages import WebVisitor
from tests.servers import AS_ON_WINDOWS, SERVE, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), SERVE, WORKERS=1) as running:
        yield running


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("windows"), AS_ON_WINDOWS) as running:
        yield running


def plays(server):
    player = WebVisitor(server.url)
    player.start("expert")
    return player.click(5, 5).state == "playing"


def is_untouched(connection):
    """The server has neither answered nor hung up."""
    watch = select.poll()
    watch.register(connection, select.POLLIN)
    return not watch.poll(0)


def status(connection):
    return int(connection.recv(4096).split()[1])


def test_a_game_does_not_wait_for_silent_connections_or_half_sent_posts(server):
    with held_open(server, SILENT, 300) as silent, held_open(server, HALF_SENT, 260) as posts:
        assert plays(server)
        assert all(map(is_untouched, silent + posts))
        # They were only slow, and are served in the end.
        silent[0].sendall(KEPT_ALIVE)
        posts[0].sendall(b"&" * 30)
        assert (status(silent[0]), status(posts[0])) == (200, 400)


def test_a_game_does_not_wait_for_clients_that_will_not_close(server):
    # Waiting two seconds for each would outlast the player's patience.
    with held_open(server, NEVER_CLOSED, 40) as lingering:
        assert plays(server)
        for connection in lingering:
            assert connection.makefile("rb").read().strip().endswith(b"</html>")


@pytest.mark.parametrize("sent", [SILENT, HALF_SENT, KEPT_ALIVE], ids=["silent", "half", "kept"])
def test_on_windows_the_longest_idle_make_room_for_newcomers(windows, sent):
    with held_open(windows, sent, 600) as idle:
        assert plays(windows)
        if sent is KEPT_ALIVE:
            assert {status(connection) for connection in idle} == {200}
        assert 490 < sum(map(is_untouched, idle)) < 500
        assert is_untouched(idle[-1])
    assert windows.workers == []
    # Nothing of being full, since a held console would stall the class.
    assert len(windows.log.splitlines()) == 1


def test_a_connection_in_use_outlasts_newer_idle_ones(windows):
    with held_open(windows, SILENT, 1) as (pupil,), held_open(windows, SILENT, 400) as spare:
        assert plays(windows)
        pupil.sendall(KEPT_ALIVE)
        assert pupil.recv(4096).startswith(b"HTTP/1.1 200")
        with held_open(windows, SILENT, 200):
            assert spare[0].recv(1) == b""
            pupil.sendall(NEVER_CLOSED)
            assert b"HTTP/1.1 200" in pupil.makefile("rb").read()


def test_a_client_that_reads_late_gets_every_reply_whole_and_delays_nobody(server):
    asked = b"GET /how-to-play HTTP/1.1\r\nHost: localhost\r\n\r\n" * 20 + NEVER_CLOSED
    with socket.socket() as late:
        late.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        late.settimeout(20)
        late.connect(("127.0.0.1", server.port))
        late.sendall(asked)
        assert plays(server)
        replies = late.makefile("rb").read()
    assert replies.count(b"HTTP/1.1 200") == replies.count(b"</html>") == 21
