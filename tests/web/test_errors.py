import pytest

from tests.layouts import SMALL
from tests.pages import AppVisitor


@pytest.fixture
def game(player, start_on):
    start_on(SMALL)
    return player.click(3, 1)


@pytest.mark.parametrize("token", [None, "", "made up", "é" * 40])
def test_a_form_without_its_token_changes_nothing(player, game, token):
    page = player.press("#typed-move", move="1 4", csrf_token=token)
    assert page.status == 400
    assert page.alert.startswith("That form's security token is missing or out of date")
    assert player.press("a:contains('Go back')").picture == game.picture


def test_another_browsers_token_is_refused(app, player, game):
    token = AppVisitor(app).get("").one("#new-game [name=csrf_token]")["value"]
    assert player.press("#typed-move", move="1 4", csrf_token=token).status == 400


def test_a_browser_that_refuses_cookies_is_told_just_that(player):
    player.get("")
    player.client.delete_cookie(player.cookie_name)
    page = player.press("#new-game", level="beginner")
    assert page.alert.startswith("Your browser did not send this site's cookie")
    assert "token" not in page.alert


@pytest.mark.parametrize(
    "damage", [lambda c: c[:-9], lambda c: c[:20] + "~" + c[21:], lambda _: "x"]
)
def test_a_damaged_cookie_is_named_and_a_new_game_can_start(player, game, damage):
    damaged = damage(player.cookie)
    for visit in (lambda: player.click(1, 4, on=game), lambda: player.get(game.url)):
        player.client.set_cookie(player.cookie_name, damaged)
        assert visit().alert.startswith("Your browser's cookie is damaged")
    assert player.get("").alert.startswith("Your browser's cookie is damaged")
    assert player.press("#new-game", level="custom", rows=3, columns=4, mines=1).state == "ready"


def test_an_oversized_request_changes_nothing(player, game):
    page = player.type("1 4" + " " * 40 * 1024)
    assert (page.status, page.alert) == (413, "That request was too large, so nothing was changed.")
    assert player.get(game.url).picture == game.picture


def test_an_unknown_address_leads_back_to_the_menu(player):
    page = player.get("nowhere")
    assert (page.status, page.alert) == (404, "There is no page at this address.")
    assert player.press("a:contains('menu')").has("#new-game")


def test_a_link_cannot_start_a_game(player):
    page = player.get("daily")
    assert (page.status, "POST" in page.headers["Allow"]) == (405, True)
    assert page.alert.startswith("This address cannot be used that way.")


@pytest.mark.parametrize(
    "query", ["self=1", "changes=1", "_method=POST", "=", "%ff=%00", "a=1&a=2"]
)
def test_a_stray_query_is_harmless(player, game, query):
    assert player.get(f"{game.url}&{query}").picture == game.picture


@pytest.mark.parametrize("host", ["a b", "[::1", "x:y", "é", ""])
def test_a_host_that_is_no_name_is_refused_or_ignored(app, host):
    for address in ("/", "/join", "/nowhere"):
        reply = app.test_client().get(address, environ_overrides={"HTTP_HOST": host})
        assert reply.status_code < 500
        assert b"<h1>" in reply.data


def test_a_crash_gives_a_page_and_logs_no_private_address(player, monkeypatch, caplog):
    monkeypatch.setattr("webapp.classroom.projector.views.get_db", lambda: 1 / 0)
    page = player.get("projector/private-key")
    assert page.status == 500
    assert page.alert.startswith("Something went wrong on the server.")
    assert "ZeroDivisionError" in caplog.text
    assert "private-key" not in caplog.text
