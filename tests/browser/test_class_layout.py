"""Where the buttons of a round stand, and whether their words fit."""

import pytest

from tests.browser.chromium import LAPTOP, PHONE, box_of, resize, take_over
from tests.pages import WebVisitor


def spans(tab, teacher, selector):
    """From left to right, of every such button, on each screen."""
    host = teacher.page.url.partition("?")[0]
    take_over(tab, teacher.cookies_for(host), f"{host}?refresh=off")
    found = []
    for screen in ((320, 568), PHONE, LAPTOP):
        resize(tab, screen)
        boxes = [button.bounding_box() for button in tab.locator(selector).all()]
        found.append(
            (min(box["x"] for box in boxes), max(box["x"] + box["width"] for box in boxes))
        )
    return found


@pytest.mark.parametrize("in_a_lesson", [False, True])
def test_start_and_end_share_no_pixel(server, open_tab, in_a_lesson):
    teacher, tab = WebVisitor(server.url), open_tab(locale="fr")
    WebVisitor(server.url).join(teacher.open_room())
    start, end = "#start-round", "#end-round"
    if in_a_lesson:
        start, end = "#next", "#next, #skip, #go-back, #end-round"
        teacher.press("[data-lesson='1']")
        while not teacher.page.has(".starting"):
            teacher.press("#next")
    before = spans(tab, teacher, start)
    teacher.press(start)

    for (_, right), (left, _) in zip(before, spans(tab, teacher, end), strict=True):
        assert right < left


@pytest.mark.parametrize("locale", ["en-GB", "fr", "zh-TW"])
def test_the_yellow_buttons_words_fit_each_frame(server, open_tab, locale):
    teacher, pupil, tab = WebVisitor(server.url), WebVisitor(server.url), open_tab(locale=locale)
    code = teacher.open_room()
    pupil.join(code)
    teacher.press("#start-round")
    frame = f"{server.url}news/{code}?phase=0"
    for cookies in (pupil.cookies_for(frame), teacher.cookies_for(frame)):  # She has no seat.
        take_over(tab, cookies, frame)
        for size in ((80, 40), (96, 44), (192, 44), (330, 56)):
            resize(tab, size)
            assert box_of(tab, "#go-on")["height"] <= size[1], size
            assert box_of(tab, "#go-on")["width"] <= size[0], size
