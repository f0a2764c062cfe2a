"""A phone gives its room to the board, and no slip of the finger starts a new game."""

from math import hypot

import pytest

from tests.browser.chromium import (
    box_of,
    cell,
    has_focus,
    is_in_view,
    key,
    overflow,
    read,
    resize,
    start,
    tap,
    tap_to_load,
)

SCREENS = [(320, 568), (390, 700), (568, 320), (768, 1024), (900, 700), (1366, 650)]


def gap(one, other):
    across = max(one["left"] - other["right"], other["left"] - one["right"], 0)
    return hypot(across, max(one["top"] - other["bottom"], other["top"] - one["bottom"], 0))


@pytest.fixture
def phone(server, open_tab):
    tab = open_tab((320, 568), locale="fr")
    start(tab, server.url, "expert")
    tap_to_load(tab, cell(8, 15))
    return tab


def test_new_game_is_a_finger_away_from_all_that_play_presses(phone):
    for screen in SCREENS:
        resize(phone, screen)
        restart = box_of(phone, "#restart")
        assert is_in_view(phone, "#restart"), screen
        for part in (".switch", "#hint", "#odds"):
            assert gap(restart, box_of(phone, part)) >= 40, (screen, part)
        assert gap(restart, box_of(phone, ".window")) >= 40, screen

    tap_to_load(phone, "#restart")
    assert read(phone).state == "ready"


def test_the_typed_move_comes_out_when_asked_for_and_moves_nothing(phone):
    def places():
        return [box_of(phone, part) for part in (".window", ".switch")], overflow(phone)

    before = places()
    assert (box_of(phone, ".typed")["height"], before[0][0]["height"]) == (0, 312)

    tap(phone, "#type-a-move")
    phone.keyboard.type("f 8 11")
    assert (is_in_view(phone, "#move"), places()) == (True, before)
    key(phone, "Enter")
    assert (has_focus(phone, "#move"), places()) == (True, before)

    phone.keyboard.type("u 8 11")
    phone.evaluate("document.activeElement.blur()")  # As Safari does when a button is tapped.
    tap_to_load(phone, "#move + input")
    assert not read(phone).showing("F")
