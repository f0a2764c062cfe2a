"""Stepping through an explanation, in Chromium with JavaScript off."""

from urllib.parse import urljoin, urlsplit

import pytest

from tests.browser.chromium import LAPTOP, PHONE, box_of, is_in_view, resize, take_over, tap
from tests.pages import AppVisitor, WebVisitor
from tests.servers import wait_until
from webapp import create_app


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


def letters_are_in_view(tab):
    return tab.evaluate("""() => {
        const frame = document.querySelector(".window, .figure").getBoundingClientRect();
        return [...document.querySelectorAll(".pin[data-letter]")].every(pin => {
            const box = pin.getBoundingClientRect();
            return !box.width || box.left > frame.left + 16 && box.top > frame.top + 14
                && box.right < frame.right + 1 && box.bottom < frame.bottom + 1;
        });
    }""")


def step_through(tab):
    wait_until(lambda: letters_are_in_view(tab), seconds=5)
    while tab.locator("#coach .on:visible").count():
        tab.click("#coach .on:visible")
        wait_until(lambda: letters_are_in_view(tab), seconds=5)
    assert letters(tab, "#board")


def test_a_phone_follows_a_verdict_across_a_wide_board_and_can_pan(server, open_tab, start_on):
    player = AppVisitor(create_app({"DATA_DIR": server.database.parent}))
    wall, gap = "..*" + "." * 26 + "*", "." * 29 + "*"
    start_on(" ".join([wall] * 3 + [gap] + [wall] * 12), player)
    player.click(1, 1)
    path = urlsplit(player.click(16, 30).url).path
    tab = open_tab(PHONE)
    take_over(tab, {player.cookie_name: player.cookie}, urljoin(server.url, path))
    assert is_in_view(tab, "#board .hit")

    step_through(tab)

    before = box_of(tab, "#board")["x"]
    tap(tab, ".pad .right")
    assert box_of(tab, "#board")["x"] < before


def test_the_analyser_scrolls_to_its_letters(server, open_tab):
    tab, rows = open_tab(PHONE), ["H" * 30] * 14 + ["H" * 28 + "21", "H" * 28 + "10"]
    tab.goto(f"{server.url}analyse?rows={'-'.join(rows)}&mines=99")

    step_through(tab)


def test_a_phone_has_row_numbers_whole_odds_and_whole_links(server, open_tab):
    player, tab = WebVisitor(server.url), open_tab((390, 700))
    player.start("intermediate", no_guess="y")
    player.click(8, 8)
    while not player.page.certain()[1]:
        player.click(*player.page.certain()[0][0])
    player.press("#odds")
    take_over(tab, player.cookies_for(player.page.url), player.page.url)
    fits = """element => {
        const words = document.createRange(), box = element.getBoundingClientRect();
        words.selectNodeContents(element);
        const inner = words.getBoundingClientRect();
        return inner.width > 4 && inner.left >= box.left && inner.right <= box.right + 0.5
            && element.scrollWidth <= element.clientWidth;
    }"""
    row_number = tab.locator("#board tbody th").last
    assert row_number.evaluate("element => getComputedStyle(element).fontSize") == "9px"
    assert tab.locator("[data-odds='100'] small").first.evaluate(fits)

    tab.evaluate("document.querySelector('#coach').innerHTML = 'One<br>two<br>three'")
    for screen in (PHONE, (320, 568)):
        resize(tab, screen)
        assert is_in_view(tab, ".extras")
        assert box_of(tab, ".extras")["bottom"] <= box_of(tab, ".talk")["bottom"]
