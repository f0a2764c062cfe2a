"""A worker remembers what it sealed, and no player can tell."""

import pytest

from tests.layouts import SMALL
from webapp.solo import packing, sealing
from webapp.solo.saved import SavedGames


@pytest.fixture
def _forgetful():
    """In place of the fixture that keeps every other test from remembering."""


def held(app, player, game_id):
    with app.test_request_context(headers={"Cookie": f"minesweeper={player.cookie}"}):
        return SavedGames().find(game_id)


def test_a_remembered_game_is_the_one_that_another_worker_unpacks(app, player, start_on, clock):
    game_id = start_on(SMALL).url.rpartition("/")[2]

    def presses(button):
        return lambda: player.press(button)

    def types(line):
        return lambda: player.type(line)

    for press in [
        *(types("f 1 4"), types("3 1"), presses("#hint"), presses("#pause"), presses("#resume")),
        *(presses("#odds"), types("2 4"), presses("#undo"), types("3 4; u 1 4"), types("1 4")),
    ]:
        clock.wait(0.1)
        press()
        remembered = held(app, player, game_id)
        sealing._remembered.cache_clear()
        assert remembered == held(app, player, game_id)
    assert player.page.state == "won"


def test_a_game_in_play_is_not_unpacked_again(player, start_on, monkeypatch):
    start_on(SMALL)
    player.click(3, 1)
    monkeypatch.delattr(packing, "unpack_game")

    assert player.flag(2, 4).picture[1] == "..1F"


def test_an_earlier_cookie_still_holds_the_earlier_game(player, start_on):
    start_on(SMALL)
    before, cookie = player.click(3, 1).picture, player.cookie
    player.flag(2, 4)

    player.cookie = cookie

    assert player.reload().picture == before
