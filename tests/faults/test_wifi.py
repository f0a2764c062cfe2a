"""`minesweeper serve` beside connections that are silent, half-sent or never closed."""

import select
import socket

import pytest

from tests.faults.wifi import HALF_SENT, KEPT_ALIVE, NEVER_CLOSED, SILENT, held_open
from tests.pages import WebVisitor
from tests.servers import AS_ON_WINDOWS, SERVE, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), SERVE) as running:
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


def test_on_windows_a_newcomer_to_a_full_server_is_served_once_there_is_room(tmp_path):
    with Server(tmp_path, AS_ON_WINDOWS) as windows, held_open(windows, SILENT, 500) as idle:
        assert plays(windows)
        with held_open(windows, SILENT, 50), held_open(windows, KEPT_ALIVE, 1) as (newcomer,):
            idle[0].sendall(KEPT_ALIVE)
            assert status(idle[0]) == 200
            assert is_untouched(newcomer)
            for connection in idle[:100]:
                connection.close()
            assert status(newcomer) == 200
        # Nothing is said of being full, since a console that is held would stall the class.
        assert len(windows.log.splitlines()) == 1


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
