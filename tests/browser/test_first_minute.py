"""A newcomer's first minute: the front page, the languages and the guided game."""

import pytest

from tests.browser.chromium import (
    box_of,
    cell,
    has_focus,
    is_in_view,
    key,
    press,
    read,
    take_over,
    tap,
    tap_to_load,
)
from tests.pages import WebVisitor

SCREEN = (390, 700)


@pytest.mark.parametrize("locale", ["en-GB", "fr", "zh-TW"])
def test_a_phones_first_screen_has_all_the_ways_in(server, open_tab, locale):
    tab, player = open_tab(SCREEN, locale=locale), WebVisitor(server.url)
    ways = ["#first-game", "#join-a-class", ".doors a:last-child"]
    tab.goto(server.url)
    assert [part for part in [*ways, "#quick-start"] if not is_in_view(tab, part)] == []

    for _ in range(4):
        player.start("intermediate")
        player.click(5, 5)
    take_over(tab, player.cookies_for(server.url), server.url)
    assert [
        part for part in [*ways, "#games", "#own-level", "#daily"] if not is_in_view(tab, part)
    ] == []


def test_the_globe_unfolds_the_languages_even_over_a_board(server, open_tab):
    tab = open_tab(SCREEN)
    tab.goto(server.url)
    tap_to_load(tab, cell(5, 5))
    before = read(tab).picture
    assert not tab.is_visible(".languages [lang=fr]")
    tap(tab, ".languages summary")
    tap_to_load(tab, ".languages [lang=zh-Hant]")
    assert (read(tab).one("html")["lang"], read(tab).picture) == ("zh-Hant", before)


def test_the_guided_game_is_won_by_the_arrow_on_a_board_that_stays_still(server, open_tab):
    tab, places = open_tab(SCREEN, locale="fr"), set()  # Its sentences are the longest.
    tab.goto(server.url)
    press(tab, "#first-game")
    for _ in range(7):
        tap_to_load(tab, cell(5, 4) if read(tab).picture[4][3] == "F" else cell(5, 5))
        assert read(tab).has("#slip")
        places.add(box_of(tab, "#board")["y"])
        if read(tab).has(".needed"):
            assert (tab.is_visible("#choose"), tab.is_visible("#coach")) == (True, False)
            tap(tab, ".needed")
        assert (tab.is_visible("#choose"), tab.is_visible("#coach")) == (False, True)
        tap_to_load(tab, ".target")
        places.add(box_of(tab, "#board")["y"])
    assert (read(tab).state, len(places), is_in_view(tab, "#course")) == ("won", 1, True)


def test_the_guided_game_is_won_by_keyboard(server, open_tab):
    tab = open_tab()
    tab.goto(f"{server.url}learn/first-game")
    for _ in range(12):
        if has_focus(tab, "[autofocus]") and read(tab).has(".needed"):
            tab.keyboard.press("Space")
        if read(tab).state != "won":
            key(tab, "Enter")
    assert has_focus(tab, "#course")
