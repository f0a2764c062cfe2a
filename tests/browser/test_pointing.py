"""Stepping through an explanation, in Chromium with JavaScript off."""

import pytest

from tests.browser.chromium import LAPTOP, PHONE, box_of, take_over
from tests.pages import WebVisitor


def letters(tab, within):
    found = tab.locator(f"{within} [data-letter]:visible").all()
    return {one.get_attribute("data-letter") for one in found}


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
def test_a_loss_is_stepped_through_with_no_page_load_and_nothing_moves(server, open_tab, screen):
    player, tab, requests = WebVisitor(server.url), open_tab(screen), []
    player.start("starter")
    player.click(5, 5)
    player.hit_a_mine()
    take_over(tab, player.cookies_for(player.page.url), player.page.url)
    tab.on("request", lambda request: requests.append(request.resource_type))
    tab.locator("#coach").scroll_into_view_if_needed()
    places, count = (box_of(tab, "#board"), box_of(tab, "#coach")), tab.locator(".turn").count()

    assert count > 1
    for number in range(1, count + 1):
        assert tab.locator("#coach p:visible").get_attribute("id") == f"step-{number}-words"
        assert letters(tab, "#coach") == letters(tab, "#board")
        assert (box_of(tab, "#board"), box_of(tab, "#coach")) == places
        if number < count:
            tab.click("#coach .on:visible")
    tab.keyboard.press("ArrowLeft")

    assert tab.is_visible(f"#step-{count - 1}-words")
    assert "document" not in requests


def test_paper_gets_every_step_with_rows_and_columns(server, open_tab):
    tab = open_tab()
    tab.goto(f"{server.url}learn/trial/example")
    steps, name = tab.locator("#coach li:visible"), tab.locator("#coach .named > span").first
    assert (steps.count(), name.bounding_box()["width"]) == (1, 1)

    tab.emulate_media(media="print")

    assert steps.count() > 2
    assert name.bounding_box()["width"] > 20
