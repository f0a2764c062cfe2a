"""Building a position and asking a question of it, on a phone and in Lynx."""

import pytest

from tests.browser.chromium import (
    PHONE,
    back,
    box_of,
    cell,
    is_in_view,
    key,
    press,
    read,
    settle,
    tap,
    tap_to_load,
)
from tests.browser.lynx import Lynx, fill
from tests.browser.second_click import reachable


@pytest.mark.goes_back
def test_a_question_is_built_on_a_phone_with_nothing_typed(server, open_tab):
    tab = open_tab(PHONE)
    tab.goto(f"{server.url}analyse")
    press(tab, "#build")
    board = box_of(tab, "#board")
    assert is_in_view(tab, "#board")
    for place in ((1, 1), (1, 3), (5, 5)):
        tap_to_load(tab, cell(*place))
    assert not reachable(tab, "td.last input"), "a double click would lift the mine again"
    assert reachable(tab, "td input") == 29
    back(tab)
    tap(tab, "[value=open]")
    tap_to_load(tab, cell(5, 1))
    assert box_of(tab, "#board") == board
    assert read(tab).picture[:2] == ["*#*1..", "1211.."]

    press(tab, "#analyse-it")
    tab.check("[value=chance]")
    press(tab, "#ask-this")
    tap_to_load(tab, cell(1, 2))
    assert read(tab).one("#puzzle")["data-cell"] == "1-2"
    tab.fill("[name=chance]", "0")
    key(tab, "Enter")
    assert read(tab).one("#answer")["data-right"] == "yes"


@pytest.mark.goes_back
def test_enter_applies_a_size_and_back_takes_it_away_for_good(server, open_tab):
    tab = open_tab()
    tab.goto(f"{server.url}analyse/build")
    tab.fill("[name=rows]", "2")
    key(tab, "Enter")
    assert read(tab).picture == ["######"] * 2
    back(tab)
    settle(tab)
    tap_to_load(tab, cell(5, 1))
    assert read(tab).picture[4] == "*#####"


def test_a_question_is_built_in_lynx(server, tmp_path):
    with Lynx(f"{server.url}analyse/build?rows=HHHHHHHHH-HHHHHHHHH", tmp_path) as lynx:
        lynx.sees("Place at least one mine.")
        lynx.press("#")
        lynx.sees("with 1 mine.")
        fill(lynx, "row then column", "1 3")
        lynx.keys("\r")
        lynx.sees("with 2 mines.")
        lynx.press("( ) Open")
        lynx.press("#")
        lynx.sees("* 2 *")
        assert lynx.picture == ["*2*######", "#########"]
        lynx.press("Analyse or ask")
        lynx.sees("Edit this position")
        lynx.press("Ask this")
        lynx.sees("Tick every cell that must be safe.")
