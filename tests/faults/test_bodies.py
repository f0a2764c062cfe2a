"""Under every server, a request is played whole or not at all."""

import socket
import ssl
from contextlib import suppress
from urllib.parse import urlencode, urlsplit

import pytest

from tests.nginx import behind_nginx
from tests.pages import WebVisitor, ticks
from tests.servers import SERVE, Server
from webapp.web.body_limits import MOST_BYTES

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module", params=["waitress", "gunicorn", "nginx"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    command = SERVE if request.param == "waitress" else None
    alone = Server(folder, command, WORKERS=1)
    with behind_nginx(folder) if request.param == "nginx" else alone as running:
        yield running


@pytest.fixture
def player(server):
    player = WebVisitor(server.url)
    player.session.verify = server.certificate
    player.start("expert")
    return player


def flagging_1_25(player, size=0):
    token = player.page.fields("#moves")["csrf_token"]
    # The move comes first as well, so that the start of a long body would play.
    start, end = f"csrf_token={token}&move=f+1+25", "&pad="
    return (start + end.ljust(size - len(start), "x") if size else start).encode()


def post(player, body, chunked=False):
    data = iter([body]) if chunked else body
    return player.session.post(player.page.url, data, headers=FORM, timeout=30)


def answer_to_cut_post(server, player, framing, body):
    """What comes back after the client has stopped sending."""
    url = urlsplit(player.page.url)
    cookie = "; ".join(map("=".join, player.session.cookies.items()))
    head = f"POST {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\nCookie: {cookie}\r\n{framing}\r\n"
    head += f"Content-Type: {FORM['Content-Type']}\r\n\r\n"
    with socket.create_connection((url.hostname, url.port), timeout=20) as plain:
        connection = plain.dup()
        if server.certificate:
            trust = ssl.create_default_context(cafile=server.certificate)
            connection = trust.wrap_socket(connection, server_hostname=url.hostname)
        with connection, suppress(ConnectionResetError, ssl.SSLError):
            connection.sendall(head.encode() + body)
            plain.shutdown(socket.SHUT_WR)
            return connection.makefile("rb").read()
    return b""


def test_a_post_that_is_cut_short_plays_nothing(server, player):
    body = flagging_1_25(player)
    chunks = b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body)
    cuts = [(f"Content-Length: {len(body)}", body[:-1])]
    cuts += [("Transfer-Encoding: chunked", chunks[:-short]) for short in range(1, 9)]
    for framing, sent in cuts:
        answer = answer_to_cut_post(server, player, framing, sent)
        assert answer[:12] in (b"", b"HTTP/1.1 400"), sent[-10:]
        assert b"Set-Cookie" not in answer
    assert "Traceback" not in server.log


@pytest.mark.parametrize("chunked", [False, True], ids=["with a length", "chunked"])
def test_a_post_is_played_up_to_the_limit_and_refused_past_it(player, chunked):
    for size in (MOST_BYTES + 1, 100_000):
        reply = post(player, flagging_1_25(player, size), chunked)
        assert (reply.status_code, "too large" in reply.text) == (413, True)
        player.session.close()  # gunicorn hangs up on a body that it has not read, a moment later.
    assert player.reload().showing("F") == []
    assert post(player, flagging_1_25(player, MOST_BYTES), chunked).status_code == 200
    assert player.reload().showing("F") == [(1, 25)]


def test_every_flag_of_the_largest_board_is_planted_and_lifted_at_once(player):
    page = player.start("custom", rows=50, columns=50, mines=500)
    cells = [f"{row}-{column}" for row in range(1, 51) for column in range(1, 51)]
    for ticked, flags in ((ticks(*cells), 2500), (ticks(off=cells), 0)):
        fields = page.fields("#moves") | ticked | {"tool": "flag"}
        assert post(player, urlencode(fields, doseq=True).encode()).status_code == 200
        assert len(player.reload().showing("F")) == flags


def test_a_game_is_played_beside_32_kb_of_other_cookies(player):
    for number in range(8):
        player.session.cookies.set(f"other{number}", "x" * 4090)
    assert player.flag(1, 25).showing("F") == [(1, 25)]


@pytest.mark.parametrize("megabytes", [1.5, 15])
@pytest.mark.parametrize("address", ["analyse", "sets/load"])
def test_a_photo_gets_our_own_page_in_the_players_language(server, player, address, megabytes):
    player.get("analyse?language=fr")
    photo = {"file": ("IMG_0001.jpg", bytes(int(megabytes * 1e6)))}
    # Like a browser, it reads no answer until it has sent the whole file.
    reply = player.session.post(f"{server.url}{address}", files=photo, timeout=30)
    assert (reply.status_code, "Ce fichier est trop" in reply.text) == (413, True)
