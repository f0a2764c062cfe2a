"""A pupil who is left on a board cannot miss the news, and has a way on if their Wi-Fi drops."""

from tests.browser.chromium import PHONE, box_of, press, read
from tests.browser.lesson import go_on, joined
from tests.pages import WebVisitor


def veil_of(tab):
    return tab.frame(url=lambda url: url.endswith("veil"))


def test_the_news_covers_the_board_and_a_dropped_connection_has_a_way_on(server, open_tab):
    teacher = WebVisitor(server.url)
    code = teacher.open_room(level="beginner")
    teacher.press("#start-round")
    tab = joined(open_tab(PHONE), f"{server.url}join", code, "Ana")
    off_switch = tab.frame_locator("iframe.news").locator("#refresh-off")
    assert off_switch.evaluate("e => getComputedStyle(e).clipPath") == "inset(50%)"
    assert (veil_of(tab).locator("p").count(), tab.is_visible(".veil a")) == (0, False)

    teacher.press("#end-round")
    teacher.press("#start-round")
    assert veil_of(tab).inner_text("#veiled b") == "Round 2 has started"
    assert (box_of(tab, ".veil")["width"], box_of(tab, ".veil")["height"]) == PHONE
    go_on(tab, "Round 2 has started")

    tab.context.set_offline(True)
    tab.wait_for_selector(".veil a")
    tab.context.set_offline(False)
    teacher.press("#end-round")
    press(tab, ".veil a")
    assert read(tab).has("#result")
