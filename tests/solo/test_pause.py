import pytest

from tests.layouts import SMALL


@pytest.fixture
def game(player, start_on, clock):
    start_on(SMALL)
    player.click(3, 1)
    clock.wait(10)
    return player.press("#odds")


def test_a_paused_game_shows_no_number(player, game):
    page = player.press("#pause")

    assert (page.state, page.picture) == ("paused", ["####"] * 3)
    assert "mine near" not in str(page.soup)
    assert not page.has("#board input, [data-odds]")


def test_a_pause_is_not_counted(player, game, clock):
    paused = player.press("#pause")
    clock.wait(1000)
    assert "Paused 0:10" in player.get("/").text("#games")

    player.press("#resume", on=paused)
    clock.wait(5)

    assert player.reload().text("#clock") == "0:15"
    assert player.page.picture == game.picture


def test_an_old_page_cannot_play_while_the_clock_is_stopped(player, game):
    player.press("#pause")

    assert "The game is paused" in player.click(1, 4, on=game).alert
    assert player.press("#resume").picture == game.picture


def test_the_clock_ticks_only_while_the_game_runs(player, game):
    assert game.one(".ticking i")["style"].startswith("--gone:10.0;")
    assert not player.press("#pause").has(".ticking")
    assert not player.start().has(".ticking")
