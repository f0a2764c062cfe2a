"""A cookie outlives other servers at its address, its key, and any time in which it is used."""

import json

import pytest

from tests.formats.version_1 import FOLDER
from tests.pages import COOKIE, AppVisitor
from tests.web.jars import DAY, NEW, OLD, at, jar


def teacher_with_a_game(app):
    teacher = AppVisitor(app)
    game = teacher.start().url
    teacher.open_room()
    return teacher, game, teacher.page.url


@pytest.mark.parametrize("home", ["http://localhost/", "http://localhost:8001/"])
def test_each_server_keeps_its_games_and_its_room(make_app, tmp_path, home):
    first, *kept = teacher_with_a_game(make_app())
    before = jar(first)
    second = at(make_app(DATA_DIR=tmp_path / "other"), first, home)
    assert "another key or data folder" in second.get(kept[1]).alert
    assert not second.get("").has("[role=alert]")
    second.open_room()
    also_kept = [second.page.url, second.start().url]
    assert jar(first).items() > before.items()
    assert [first.get(url).status for url in kept] == [200, 200]
    assert [second.get(url).status for url in also_kept] == [200, 200]


def test_a_server_that_moves_to_another_port_keeps_its_games(player):
    game = player.start().url
    assert player.get(game.replace("localhost", "localhost:9000")).has("#board")


def test_another_servers_released_cookie_is_left_whole(player):
    player.cookie = released = json.loads((FOLDER / "browser.json").read_text())["player_cookie"]
    assert player.start().has("#board")
    assert jar(player)[COOKIE] == released


@pytest.mark.parametrize("name", [COOKIE, f"{COOKIE}-8001"])
def test_a_cookie_under_a_released_name_opens_and_moves_to_todays(player, name):
    game, cookie = player.start().url, player.cookie
    player.client.delete_cookie(player.cookie_name)
    player.client.set_cookie(name, cookie)
    assert player.get(game).has("#board")
    player.flag(1, 1)
    assert set(jar(player)) == {player.cookie_name, f"{COOKIE}-log"}


def test_a_form_from_another_site_comes_without_the_cookie_and_does_not_replace_it(player):
    assert "Set-Cookie" not in player.send("POST", "/join", {"code": "x"}).headers


def test_teaching_moves_the_room_and_the_games_to_a_new_key(make_app):
    teacher, *kept = teacher_with_a_game(make_app(SECRET_KEY=OLD))
    at(make_app(SECRET_KEY=NEW, OLD_KEYS=OLD), teacher).press("#start-round")
    teacher = at(make_app(SECRET_KEY=NEW), teacher)
    assert [teacher.get(url).status for url in kept] == [200, 200]
    assert set(jar(teacher)) == {teacher.cookie_name}


def test_only_looking_at_a_room_keeps_it_through_a_change_of_key(make_app):
    teacher, _, room = teacher_with_a_game(make_app(SECRET_KEY=OLD))
    teacher = at(make_app(SECRET_KEY=NEW, OLD_KEYS=OLD), teacher)
    teacher.get(room)
    assert at(make_app(SECRET_KEY=NEW), teacher).press("#start-round").status == 200


def test_a_press_renews_the_cookie_once_a_day(app, clock):
    teacher, *_ = teacher_with_a_game(app)
    cookie = teacher.cookie
    clock.wait(60)
    teacher.press("#start-round")
    assert teacher.cookie == cookie
    clock.wait(DAY)
    teacher.press("#end-round")
    assert teacher.cookie != cookie


def test_a_room_that_was_only_looked_at_outlives_the_cookie(app, clock):
    teacher, _, room = teacher_with_a_game(app)
    clock.wait(395 * DAY)
    assert f"Max-Age={400 * DAY}" in teacher.get(room).headers["Set-Cookie"]
    assert "Set-Cookie" not in teacher.reload().headers
    teacher.client.delete_cookie(teacher.cookie_name)
    assert teacher.get(room).status == 200


def test_a_page_that_arrives_late_undoes_no_move(app, clock):
    teacher, game, room = teacher_with_a_game(app)
    clock.wait(2 * DAY)
    other_tab = AppVisitor(app)
    other_tab.client.set_cookie(teacher.cookie_name, teacher.cookie)
    late = other_tab.get(room).headers["Set-Cookie"]
    teacher.get(game)
    moved = teacher.click(1, 1).picture
    teacher.client.set_cookie(*late.partition(";")[0].split("=", 1))
    assert teacher.get(game).picture == moved


def test_a_stylesheet_renews_nothing_since_caches_share_it(player, clock):
    stylesheet = player.start().soup.select_one("link[rel=stylesheet]")["href"]
    clock.wait(2 * DAY)
    headers = player.get(stylesheet).headers
    assert "Set-Cookie" not in headers
    assert "Cookie" not in headers.get("Vary", "")
