"""A double click acts once. Each test holds the next page at its first moment, and clicks again."""

import pytest

from tests.browser.chromium import PHONE, box_of, cell, on, press, read, settle, start, take_over
from tests.browser.lesson import sees, way_on
from tests.browser.second_click import reachable
from tests.pages import WebVisitor


@pytest.fixture
def teacher(server):
    teacher = WebVisitor(server.url)
    teacher.code = teacher.open_room(level="beginner")
    return teacher


def test_a_round_is_started_once_and_ended_once(server, teacher, open_tab):
    WebVisitor(server.url).join(teacher.code)
    tab = open_tab()
    take_over(tab, teacher.cookies_for(teacher.page.url), teacher.page.url)
    assert reachable(tab)
    for button in ("#start-round", "#end-round", "#start-round"):
        press(tab, button)
        assert not reachable(tab)
        tab.evaluate("document.getAnimations().forEach(one => one.play())")


def test_a_link_is_covered_too_and_the_cover_lifts_by_itself(server, open_tab):
    tab = open_tab()
    tab.goto(server.url)
    with tab.expect_navigation():
        tab.click(".doors a:last-child")
    assert not reachable(tab)
    tab.evaluate("document.getAnimations().forEach(one => one.play())")
    press(tab, ".doors a:first-of-type")
    assert read(tab).has("#daily")


@pytest.mark.parametrize("way_in", ["#daily", '#quick-start [name="5-5"]', "#first-game"])
def test_no_cell_of_a_new_board_is_played(server, open_tab, way_in):
    tab = open_tab(PHONE)
    tab.goto(server.url)
    press(tab, way_in)
    assert not reachable(tab)


def test_the_next_move_need_not_wait_but_pause_does(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "beginner")
    press(tab, cell(5, 5))
    assert reachable(tab, "#board td") == 81
    assert reachable(tab, "[name=tool]") == 2
    assert not reachable(tab, "#pause, #hint, #odds")
    box = box_of(tab, cell(*read(tab).certain()[0][0]))
    with tab.expect_navigation():
        tab.mouse.click(box["x"] + 5, box["y"] + 5)


def test_a_refresh_is_not_covered_unless_it_brings_a_board(server, teacher, open_tab):
    tab = open_tab(PHONE)
    tab.goto(f"{server.url}join?code={teacher.code}")
    tab.fill("#name", "Ana")
    press(tab, "#join [type=submit]")
    assert not reachable(tab)
    tab.wait_for_event("load")
    assert reachable(tab)

    teacher.press("#start-round")
    sees(tab, "#board")
    tab.wait_for_load_state()
    assert not reachable(tab)

    teacher.press("#end-round")
    teacher.press("#start-round")
    tab.evaluate("document.getAnimations().forEach(one => one.play())")
    with tab.expect_navigation():
        way_on(tab, "Round 2 has started").click()
    assert not reachable(tab)


def test_the_second_click_on_a_cell_does_not_chord_on_its_new_number(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "intermediate")
    press(tab, cell(8, 8))
    box = box_of(tab, safe := cell(*read(tab).certain()[0][0]))
    press(tab, safe)
    on(tab, safe, "td => (td.style.display = 'none', td.offsetWidth, td.style.display = '')")
    on(tab, safe, "td => td.getAnimations({subtree: true}).forEach(one => one.pause())")

    tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settle(tab)
    press(tab, "#pause")

    assert read(tab).url.endswith("?n=3")  # Two cells and the pause.
