"""The words and buttons around a board can be read and pressed."""

import pytest

from tests.browser.chromium import (
    SETTLE,
    box_of,
    cell,
    on,
    press,
    read,
    resize,
    take_over,
    tap,
    tap_to_load,
)
from tests.pages import WebVisitor

IS_HIT = """control => {
    control.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const hit = down => document.elementFromPoint(x + width / 2, y + down);
    return [2, height / 2, height - 2].every(down => hit(down) === control);
}"""


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_a_loss_can_be_read_and_taken_back_on_every_screen(server, open_tab, locale):
    player, tab = WebVisitor(server.url), open_tab(locale=locale)
    player.start("expert", no_guess="y")
    player.click(8, 15)
    take_over(tab, player.cookies_for(player.hit_a_mine().url), player.page.url)
    tab.evaluate(SETTLE)
    for screen in [(320, 568), (360, 640), (568, 320), (1920, 1080), (1366, 650), (1024, 768)]:
        resize(tab, screen)
        for control in ("#play-again", "#review", "#undo", "#retry", "#share"):
            assert on(tab, control, IS_HIT), (screen, control)
        if screen[0] < 600:
            assert on(tab, ".talk", "box => box.scrollHeight <= box.clientHeight + 1"), screen
    tap_to_load(tab, "#undo")
    assert read(tab).state == "playing"


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_the_daily_boards_title_and_row_numbers_are_whole_on_a_phone(server, open_tab, locale):
    player, tab = WebVisitor(server.url), open_tab((390, 844), locale=locale)
    player.get("")
    player.press("#daily")
    take_over(tab, player.cookies_for(player.press("#odds").url), player.page.url)
    lines = """element => {
        const range = new Range();
        range.selectNodeContents(element);
        return [...range.getClientRects()].map(line => line.toJSON());
    }"""
    assert len(on(tab, "tbody tr:last-child th", lines)) == 1
    top, languages = box_of(tab, ".top"), box_of(tab, ".languages")
    for line in on(tab, "h1", lines):
        assert line["right"] <= languages["left"]
        assert line["bottom"] <= top["bottom"]


def test_a_flag_and_its_cell_s_odds_take_half_of_the_cell_each(server, open_tab):
    player, tab = WebVisitor(server.url), open_tab()
    player.start("intermediate")
    player.click(8, 8)
    take_over(tab, player.cookies_for(player.press("#odds").url), player.page.url)
    flagged = cell(*min(player.page.marked("data-odds")))
    tab.check("[name=tool][value=flag]")
    tap(tab, flagged)
    is_apart = """td => {
        const figure = new Range(), {top, height} = td.getBoundingClientRect();
        figure.selectNodeContents(td.querySelector("small"));
        const box = figure.getBoundingClientRect(), flag = getComputedStyle(td);
        return flag.backgroundImage.includes("flag.svg") && flag.backgroundSize.startsWith("50%")
            && box.top + box.height / 4 >= top + height / 2;
    }"""
    assert on(tab, flagged, is_apart)
    press(tab, "#pause")
    press(tab, "#resume")
    assert on(tab, flagged, is_apart)
