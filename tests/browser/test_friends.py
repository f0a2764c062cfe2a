"""Two friends on one board, in real browsers with JavaScript off."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.browser.chromium import PHONE, box_of, cell, press, read, tap_to_load
from tests.servers import wait_until


def drawn_by_a_frame(tab, row, column):
    """The box in which a layer draws this cell, once one does."""
    boxes = []

    def look():
        for frame in [frame for frame in tab.frames if "turn=" in frame.url]:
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
