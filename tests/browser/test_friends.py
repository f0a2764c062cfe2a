"""Two friends on one board, in real browsers with JavaScript off."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.browser.chromium import PHONE, box_of, cell, press, read, tap_to_load
from tests.browser.lynx import Lynx
from tests.pages import WebVisitor
from tests.servers import wait_until


def drawn_by_a_frame(tab, row, column):
    """The box in which a layer draws this cell, once one does."""
    boxes = []

    def look():
        for frame in [frame for frame in tab.frames if "opened=" in frame.url]:
            with suppress(Error):  # It was refreshing.
                drawn = frame.query_selector(f'[style="grid-area:{row}/{column}"]')
                boxes.extend(filter(None, [drawn and drawn.bounding_box()]))
        return boxes

    wait_until(look)
    return boxes[0]


@pytest.mark.waits
def test_a_friends_move_shows_in_its_place_with_no_press_and_loses_no_click(server, open_tab):
    ann, bo = open_tab(), open_tab(PHONE)
    ann.goto(server.url)
    press(ann, "#friends")
    ann.check("[value=together]")
    ann.check("[value=intermediate]")
    press(ann, "#new-match [type=submit]")
    bo.goto(read(ann).link("#invite"))
    press(bo, "#join-match [type=submit]")
    press(bo, "#start")
    for tab in ann, bo:
        tab.wait_for_selector("#board")
        tab.wait_for_selector(".last-second", state="hidden")
    board, before = box_of(bo, "#board"), read(bo)
    safe = before.certain()[0][0]

    tap_to_load(ann, cell(*safe))

    drawn, own = drawn_by_a_frame(bo, *safe), box_of(bo, cell(*safe))
    assert [drawn[side] for side in ("x", "y", "width")] == pytest.approx(
        [own[side] for side in ("x", "y", "width")], abs=1
    )
    assert read(bo).picture == before.picture
    assert box_of(bo, "#board") == board
    other = read(ann).certain()[0][0]
    tap_to_load(ann, cell(*other))
    assert other not in read(ann).showing("#")


def begun(home, link):
    """A friend joins the match and starts it."""
    friend = WebVisitor(home)
    friend.press("#join-match [type=submit]", on=friend.get(link))
    friend.press("#start")
    return friend


@pytest.mark.audit
@pytest.mark.waits
def test_a_friends_moves_still_show_after_an_instant_flag(server, browser):
    browser.goto(f"{server.url}friends")
    browser.tap("[value=together]")
    browser.press("#new-match [type=submit]")
    friend = begun(server.url, browser.read().link("#invite"))
    wait_until(lambda: friend.reload().has("#board"))
    browser.goto(friend.page.url)
    mine, other, *_ = friend.page.showing("#")
    browser.tap("[value=flag]")
    browser.tap(cell(*mine))
    wait_until(lambda: friend.reload().showing("F"))

    friend.flag(*other)

    drawn = "document.querySelector('.layer').contentDocument?.querySelector('.others .flag')"
    wait_until(lambda: browser.evaluate(f"!!{drawn}"), seconds=10)


@pytest.mark.audit
@pytest.mark.waits
def test_lynx_has_the_whole_board_on_its_first_screen(server, tmp_path):
    ann = WebVisitor(server.url)
    lobby = ann.press("#new-match [type=submit]", on=ann.get("friends"), mode="together")
    friend = begun(server.url, lobby.link("#invite"))
    wait_until(lambda: friend.reload().has("#board"))

    with Lynx(lobby.link("#invite"), tmp_path) as lynx:
        lynx.sees("Your name")
        lynx.press("Join")
        lynx.sees("Mines left")
        assert lynx.picture == friend.page.picture
