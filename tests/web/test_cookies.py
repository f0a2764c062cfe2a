"""Cookies ignore ports, so servers on one host meet each other's."""

import json

from tests.formats.test_version_1 import FOLDER
from tests.pages import AppVisitor
from webapp import create_app


def on_ports(tmp_path, *ports):
    """One browser, at a server with its own key on each port."""
    visitors = [
        AppVisitor(create_app({"DATA_DIR": tmp_path / str(port)}), f"http://localhost:{port}/")
        for port in ports
    ]
    for visitor in visitors:
        visitor.client._cookies = visitors[0].client._cookies
    return visitors


def test_each_server_keeps_its_games_and_its_room(tmp_path):
    visitors = on_ports(tmp_path, 8000, 8001, 8002)
    kept = []
    for visitor in visitors:
        assert not visitor.get("").has("[role=alert]")
        visitor.open_room()
        kept.append([visitor.page.url, visitor.start().url])
    for visitor, urls in zip(visitors, kept, strict=True):
        assert [visitor.get(url).status for url in urls] == [200, 200]


def test_a_server_that_moves_to_another_port_keeps_its_games(tmp_path):
    first, second = on_ports(tmp_path, 8000, 8001)
    first.start()
    game = second.start().url
    assert second.get(game.replace("8001", "9000")).has("#board")


def test_another_servers_released_cookie_is_left_whole(tmp_path):
    (visitor,) = on_ports(tmp_path, 8001)
    visitor.cookie = released = json.loads((FOLDER / "browser.json").read_text())["player_cookie"]
    assert visitor.start().has("#board")
    assert visitor.cookie == released


def test_new_keys_on_one_port_pile_up_no_cookies(tmp_path):
    visitors = [on_ports(tmp_path / name, 8000)[0] for name in "abc"]
    for visitor in visitors:
        visitor.client._cookies = visitors[0].client._cookies
        visitor.start()
    assert len(visitors[0].client._cookies) == 1
