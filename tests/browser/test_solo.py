"""Solo play in Chromium, with JavaScript off."""

import pytest

from tests.browser.chromium import (
    LAPTOP,
    PHONE,
    cell,
    has_focus,
    is_in_view,
    key,
    overflow,
    press,
    read,
    start,
    take_over,
    win,
)
from tests.pages import WebVisitor

FLAG_TOOL, OPEN_TOOL = "[name=tool][value=flag]", "[name=tool][value=open]"


def test_a_whole_game_is_won_asking_only_this_server_and_for_no_script(server, open_tab):
    tab, asked, complaints = open_tab(), [], []
    tab.on("request", asked.append)
    tab.on("console", lambda message: complaints.append(message.text))
    start(tab, server.url, "beginner")
    press(tab, cell(5, 5))
    win(tab)
    assert read(tab).text(".outcome") == "You won!"
    press(tab, "#play-again")
    assert read(tab).state == "ready"
    assert all(request.url.startswith(server.url) for request in asked)
    files = [request.url for request in asked if request.resource_type != "document"]
    assert {url.rpartition(".")[2] for url in files} == {"css", "svg"}
    assert complaints == []


@pytest.mark.parametrize(("screen", "level"), [(LAPTOP, "expert"), (PHONE, "beginner")])
def test_the_board_fits_and_stands_still_whatever_happens(server, open_tab, screen, level):
    tab = open_tab(screen)
    start(tab, server.url, level)
    place = tab.locator(".board").bounding_box()
    assert min(tab.locator(cell(1, 1)).bounding_box()[side] for side in ("width", "height")) >= 24
    assert all(is_in_view(tab, part) for part in (".board", ".switch", "#move", "#hint", "#pause"))

    def stays_after(selector):
        press(tab, selector)
        assert (tab.locator(".board").bounding_box(), overflow(tab)) == (place, (0, 0)), selector

    stays_after(cell(5, 5))
    while not (mines := read(tab).certain()[1]):
        stays_after(cell(*read(tab).certain()[0][0]))
    for button in ("#hint", "#odds", "#pause", "#resume", "#typed-move [type=submit]"):
        stays_after(button)
    tab.check(FLAG_TOOL)
    stays_after(cell(*mines[0]))
    assert tab.is_checked(FLAG_TOOL)
    tab.check(OPEN_TOOL)
    stays_after(cell(*mines[0]))
    stays_after("#open-anyway")
    assert read(tab).state == "lost"


@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_a_board_that_cannot_fit_comes_back_to_the_cell_played(server, open_tab, screen):
    player, tab = WebVisitor(server.url), open_tab(screen)
    player.start("custom", rows=50, columns=50, mines=400)
    take_over(tab, player.cookie, player.page.url)
    press(tab, cell(44, 45))
    assert has_focus(tab, cell(44, 45))
    assert is_in_view(tab, cell(44, 45))
    assert is_in_view(tab, ".switch")
    assert overflow(tab) == (0, 0)


def test_expert_turns_on_a_phone_so_as_not_to_scroll_sideways(server, open_tab):
    tab = open_tab((412, 800))
    start(tab, server.url, "expert")
    # As a slow phone does, lay the page out while most rows are still to come.
    in_two_parts = """body => {
        const later = [...body.rows].slice(2);
        later.forEach(row => row.remove());
        body.closest("main").style.display = "none";
        body.offsetWidth;
        body.closest("main").style.display = "";
        body.offsetWidth;
        body.append(...later);
    }"""
    tab.eval_on_selector("#board tbody", in_two_parts)
    assert tab.eval_on_selector(".scroller", "e => e.scrollWidth - e.clientWidth") == 0


def tab_to(tab, selector, keys="Tab"):
    for _ in range(300):
        if tab.eval_on_selector(selector, "element => element === document.activeElement"):
            return
        tab.keyboard.press(keys)
    pytest.fail(f"the Tab key never reaches {selector}")


def test_a_game_is_won_with_the_keyboard_alone(server, open_tab):
    tab = open_tab()
    tab.goto(server.url)
    tab_to(tab, "button[value=beginner]")
    key(tab, "Enter")

    tab_to(tab, OPEN_TOOL)
    tab.keyboard.press("ArrowRight")
    key(tab, "Enter")
    assert set("".join(read(tab).picture)) == {"#"}
    tab_to(tab, cell(1, 2))
    key(tab, "Space")
    assert has_focus(tab, cell(1, 2))
    assert read(tab).picture[0].startswith("#F#")

    tab_to(tab, "#move", "Shift+Tab")
    tab.keyboard.type("1 2")
    key(tab, "Enter")
    assert has_focus(tab, "#keep-flag")
    tab.keyboard.press("Tab")
    key(tab, "Enter")
    while (page := read(tab)).state == "playing":
        assert has_focus(tab, "#move")
        tab.keyboard.type("{} {}".format(*page.certain()[0][0]))
        key(tab, "Enter")
    assert page.state == "won"


def test_back_shows_the_board_as_it_is_now(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "intermediate")
    press(tab, cell(8, 8))
    now = read(tab).picture
    tab.go_back()
    assert read(tab).picture == now


def test_the_clock_ticks_with_no_page_load(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "expert")
    press(tab, cell(8, 8))
    first = tab.locator(".clock").screenshot()
    tab.wait_for_timeout(1100)
    assert tab.locator(".clock").screenshot() != first
