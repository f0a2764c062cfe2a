"""The game behind the nginx recipe, under a prefix and over HTTPS."""

import re
from urllib.parse import urlsplit

import pytest

from tests.nginx import behind_nginx
from tests.pages import WebVisitor
from tests.qr import scanned


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def visitor(folder):
    def visitor():
        browser = WebVisitor(nginx.url)
        browser.session.verify = nginx.certificate
        return browser

    with behind_nginx(folder) as nginx:
        yield visitor


def test_a_solo_game_is_won_and_shared_under_the_prefix(visitor):
    player = visitor()
    player.start("starter")
    player.click(5, 5)
    page = player.win()
    assert page.state == "won"
    addresses = [tag.get("href") or tag["action"] for tag in page.soup.select("[href], [action]")]
    assert all(address.startswith(("/mines/", player.home)) for address in addresses)
    assert b"flag.svg" in player.get(page.link("link[href$='board.css']")).content
    assert visitor().get(page.link("#share")).has("#play")
    paths = {cookie.name: cookie.path for cookie in player.session.cookies if cookie.secure}
    assert paths == {player.cookie_name: "/mines", "minesweeper-log": urlsplit(page.url).path}


def test_the_fullest_cookie_gets_through(visitor):
    player = visitor()
    for _ in range(10):
        player.start("expert")
    assert player.click(8, 8).state == "playing"
    assert len(player.cookie) > 3000


def test_a_race_is_joined_by_its_qr_code_and_no_private_address_is_logged(visitor, folder):
    teacher, pupil = visitor(), visitor()
    code = teacher.open_room(level="starter")
    host = teacher.page
    projector = visitor().get(host.link("#projector"))
    assert host.text(".address") == projector.text(".address") == f"{teacher.home}join"
    assert scanned(host) == scanned(projector) == f"{teacher.home}join?code={code}"

    pupil.get(scanned(projector))
    pupil.press("#join", name="Zoë")
    teacher.get(scanned(teacher.press("#private-link")))
    teacher.press("#take-control")
    teacher.press("#start-round")
    pupil.reload()
    assert pupil.win().state == "won"

    log = (folder / "minesweeper.log").read_text()
    assert "POST 303" in log
    assert not re.search(f"{code}|key=|projector", log)
