"""Real servers, on loopback."""

import os
import resource
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import requests
import segno
from click.testing import CliRunner

from tests.pages import WebVisitor
from tests.servers import (
    AS_ON_WINDOWS,
    CHECKOUT,
    GUNICORN,
    MINESWEEPER,
    SERVE,
    Server,
    environment,
    wait_until,
)
from webapp import cli

COMMANDS = pytest.mark.parametrize(
    ("command", "software"),
    [(None, "gunicorn"), (SERVE, "waitress"), (AS_ON_WINDOWS, "waitress")],
    ids=["gunicorn wsgi:app", "minesweeper serve", "as on Windows"],
)


@COMMANDS
def test_a_game_is_won_beside_a_hundred_silent_connections(tmp_path, command, software):
    with Server(tmp_path, command, WORKERS=1) as server, ExitStack() as sockets:
        player = WebVisitor(server.url)
        player.start("starter")
        address = ("127.0.0.1", server.port)
        silent = [sockets.enter_context(socket.create_connection(address)) for _ in range(100)]
        player.click(5, 5)
        assert player.win().state == "won"
        assert player.page.headers["Server"] == software
        # The game did not have to wait for the server to hang up on them.
        silent[0].sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert b" 200 " in silent[0].recv(100)
        assert server.url.rstrip("/") in server.log


@pytest.mark.parametrize(
    "command", [SERVE, AS_ON_WINDOWS], ids=["minesweeper serve", "as on Windows"]
)
@pytest.mark.parametrize(
    ("send", "order"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)],
    ids=["Ctrl-C", "systemd"],
)
def test_serve_stops_quietly_beside_a_silent_connection(tmp_path, command, send, order):
    with Server(tmp_path, command) as server, socket.create_connection(("127.0.0.1", server.port)):
        WebVisitor(server.url).get("")
        send(server.process.pid, order)
        assert server.process.wait(20) == 0
        assert not server.answers()
        assert server.log == f"Minesweeper is running at {server.url} (Ctrl-C stops it).\n"


def test_serve_is_one_process_whatever_workers_says(tmp_path):
    with Server(tmp_path, SERVE, WORKERS=3) as server:
        assert WebVisitor(server.url).start("starter").state == "ready"
        assert server.workers == []


def test_gunicorn_stops_on_ctrl_c_beside_a_silent_connection(tmp_path):
    with (
        Server(tmp_path, WORKERS=1) as server,
        socket.create_connection(("127.0.0.1", server.port)),
    ):
        WebVisitor(server.url).get("")
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(20) == 0
        assert not server.answers()


def serving(app):
    """Return the command that serves this expression in place of the game."""
    script = f"""
from webapp.server import serve
serve({app}, "127.0.0.1", {{port}}, print)
print("serve returned")"""
    return [sys.executable, "-c", script]


def test_the_app_is_told_the_address_that_was_bound(tmp_path):
    address = "'{SERVER_NAME}:{SERVER_PORT}'.format_map(environ).encode()"
    command = serving(f"lambda environ, start: start('200 OK', []) and [{address}]")
    with Server(tmp_path, command) as server:
        assert requests.get(server.url, timeout=30).text == f"127.0.0.1:{server.port}"


# It says that it has begun, and answers after as many seconds as its query.
SLEEPER = (
    "lambda environ, start: [print('begun', flush=True), "
    "__import__('time').sleep(float(environ['QUERY_STRING'])), start('200 OK', [])] and [b'awake']"
)


def ask_to_sleep(server, seconds):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.request("GET", f"/?{seconds}")
    return closing(connection)


def test_ctrl_c_lets_a_request_finish_and_gives_up_on_one_that_is_stuck(tmp_path):
    with (
        Server(tmp_path, serving(SLEEPER)) as server,
        ask_to_sleep(server, 600),
        ask_to_sleep(server, 0.7) as brief,
    ):
        wait_until(lambda: server.log.count("begun") == 2)
        server.process.send_signal(signal.SIGINT)
        assert brief.getresponse().read() == b"awake"
        assert server.process.wait(20) == 0
        assert server.log.endswith("serve returned\n")


def test_more_slow_requests_than_threads_are_all_answered_without_a_warning(tmp_path):
    with Server(tmp_path, serving(SLEEPER)) as server, ExitStack() as stack:
        asked = [stack.enter_context(ask_to_sleep(server, 0.3)) for _ in range(80)]
        assert [one.getresponse().read() for one in asked] == [b"awake"] * 80
        assert not server.log.replace("begun", "").strip()


def test_a_large_download_comes_whole_when_the_disk_is_full(tmp_path):
    command = serving("lambda environ, start: start('200 OK', []) and [bytes(5_000_000)]")
    with Server(tmp_path, command) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1000, 1000))
        assert len(requests.get(server.url, timeout=30).content) == 5_000_000


def test_waitress_logs_a_failure_without_its_address(tmp_path):
    with Server(tmp_path, serving("lambda environ, start: {}['slip']")) as server:
        assert requests.get(f"{server.url}private", timeout=30).status_code == 500
        assert "KeyError" in server.log
        assert "private" not in server.log


def test_an_old_page_is_played_after_a_restart_with_four_workers(tmp_path):
    with Server(tmp_path, WORKERS=4) as server:
        player = WebVisitor(server.url)
        player.start("expert")
        server.kill()
        server.start()
        wait_until(lambda: len(server.workers) == 4)
        for column in range(1, 9):
            player.session.close()
            player.flag(1, column)
        assert player.page.picture[0].startswith("FFFFFFFF#")


def test_a_game_alternates_between_two_servers_that_share_only_the_key(tmp_path):
    shared = {"SECRET_KEY": "all that the two have in common", "WORKERS": 1}
    with (
        Server(tmp_path, DATA_DIR=tmp_path / "one", **shared) as one,
        Server(tmp_path, DATA_DIR=tmp_path / "other", **shared) as other,
    ):
        player = WebVisitor(one.url)
        page, safe, used = player.start("custom", rows=9, columns=9, mines=18), [(5, 5)], []
        while page.state != "won":
            # A page's forms post to wherever the page is thought to have come from.
            page.url = (other if page.url.startswith(one.url) else one).url
            page = player.click(*safe[0])
            safe = page.certain()[0] if page.state == "playing" else []
            used.append(page.url.split("games")[0])
        assert used[:4] == [other.url, one.url] * 2


@pytest.mark.parametrize("command", [GUNICORN, MINESWEEPER], ids=["gunicorn", "minesweeper"])
@pytest.mark.parametrize(("name", "value"), [("PROXIES", "yes"), ("DATA_DIR", "/dev/null/data")])
def test_a_bad_setting_stops_start_up_with_one_line(tmp_path, command, name, value):
    variables = environment(**{"DATA_DIR": tmp_path, name: value})
    ended = subprocess.run(command, cwd=CHECKOUT, env=variables, capture_output=True, timeout=30)
    (line,) = (ended.stdout + ended.stderr).decode().splitlines()
    assert (ended.returncode, line.split()[:2]) == (1, ["Error:", f"MINESWEEPER_{name}"])


def test_even_the_fullest_log_holds_no_key_cookie_or_private_link(tmp_path):
    command = [*GUNICORN, "--bind", "127.0.0.1:{port}", "--access-logfile", "-"]
    with Server(tmp_path, command, ROOM_PASSWORD="open-sesame") as server:
        teacher = WebVisitor(server.url)
        code = teacher.open_room(password="open-sesame")
        projector = teacher.page.link("#projector")
        control = teacher.press("#private-link", on=teacher.press("#settings")).link("#control")
        teacher.get(projector)
        teacher.get(control)
        teacher.get(f"{control}x")
        with socket.create_connection(("127.0.0.1", server.port)) as garbled:
            garbled.sendall(f"GET {control}\r\n\r\n".encode())
            wait_until(lambda: "GET 404" in server.log and "Invalid request" in server.log)
        key = (tmp_path / "data" / "secret-key").read_text().strip()
        for secret in (key, teacher.cookie, code, projector[-22:], control[-22:], "open-sesame"):
            assert secret not in server.log


def test_a_failure_outside_the_app_is_logged_without_its_address(tmp_path):
    (tmp_path / "broken.py").write_text("def app(environ, start_response): raise KeyError")
    command = [*GUNICORN[:-1], "broken:app", "--pythonpath", tmp_path, "-b", "127.0.0.1:{port}"]
    with Server(tmp_path, command) as server:
        assert requests.get(f"{server.url}private", timeout=30).status_code == 500
        assert "KeyError" in server.log
        assert "private" not in server.log


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """`minesweeper serve` up to the moment that it would listen, with these LAN addresses."""

    def serve(*options, addresses=(), **settings):
        monkeypatch.setattr(cli.serve, "lan_addresses", lambda: addresses)
        return CliRunner().invoke(cli.main, options, env=environment(DATA_DIR=tmp_path, **settings))

    def listen(_app, host, port, when_ready):
        print(f"[{host}:{port}]")
        when_ready()

    monkeypatch.setattr(cli.serve.server, "serve", listen)
    monkeypatch.setattr(cli.serve.socket, "create_server", lambda _address: socket.socket())
    return serve


def test_the_command_alone_serves_on_loopback(serve):
    assert serve().output.startswith("[127.0.0.1:8000]\nMinesweeper is running at http://127")


def test_lan_prints_the_address_for_pupils_with_its_qr_code(serve, capsys):
    output = serve("serve", "--lan", addresses=["192.168.1.20", "10.0.0.7"]).output
    assert output.startswith("[0.0.0.0:8000]")
    assert "Pupils join at http://192.168.1.20:8000/join" in output
    assert "networks, http://10.0.0.7:8000/join" in output
    segno.make_qr("http://192.168.1.20:8000/join").terminal(compact=True)
    assert capsys.readouterr().out in output


def test_lan_says_when_there_is_no_network_and_heeds_the_setting(serve):
    assert "This computer is on no network" in serve("serve", "--lan").output
    configured = serve("serve", "--lan", PUBLIC_URL="http://maths.local:8000")
    assert "Pupils join at http://maths.local:8000/join" in configured.output


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        variables = environment(DATA_DIR=tmp_path)
        result = CliRunner().invoke(cli.main, ["serve", "--port", port], env=variables)
    assert result.exit_code == 1
    assert f"port {port}: Address already in use. Choose another with --port." in result.output
