"""The keyboard keeps its place, and finished numbers fade and can still be read."""

import re

import pytest

from tests.browser.chromium import cell, has_focus, key, on, read, take_over, tap
from tests.pages import WebVisitor


@pytest.fixture
def flagged(server):
    """A player who has flagged and opened all that is sure, three times over."""
    player = WebVisitor(server.url)
    player.start("expert", no_guess="y")
    player.click(8, 15)
    for _ in range(3):
        safe, mines = player.page.certain()
        flags = ["f {} {}".format(*at) for at in mines[:40]]
        player.type("; ".join([*flags, "{} {}".format(*safe[0])]))
    player.click(*player.page.certain()[0][0])
    return player


def shown_on(tab, player):
    take_over(tab, player.cookies_for(player.page.url), player.page.url)
    return tab


def access_key(tab, letter):
    """Playwright's own keys send no character with Alt, and so reach no access key."""
    event = {"type": "keyDown", "modifiers": 1, "text": letter, "unmodifiedText": letter}
    tab.context.new_cdp_session(tab).send("Input.dispatchKeyEvent", event)


def test_tab_goes_down_a_column_and_a_change_of_tool_keeps_the_place(server, open_tab):
    player = WebVisitor(server.url)
    player.start("intermediate")
    player.flag(5, 9)
    tab = shown_on(open_tab(), player)
    assert has_focus(tab, f"{cell(5, 9)} input")
    for name in ("Tab", "Tab", "ArrowLeft"):
        tab.keyboard.press(name)

    access_key(tab, "o")
    assert tab.inner_text(".by-key").strip() == "Tool: Open"
    access_key(tab, "m")
    assert has_focus(tab, f"{cell(7, 8)} input")
    key(tab, "Enter")
    assert read(tab).showing("F") == [(5, 9), (7, 8)]

    tab.focus("[name=tool]:checked")
    tab.keyboard.press("ArrowLeft")
    key(tab, "Enter")
    assert has_focus(tab, f"{cell(7, 8)} input")
    assert read(tab).one("[name=tool][checked]")["value"] == "open"


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(tab, selector):
    colours = on(
        tab, selector, "td => [getComputedStyle(td).color, getComputedStyle(td).backgroundColor]"
    )
    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_a_finished_number_fades_until_a_flag_beside_it_is_lifted(flagged, open_tab):
    tab, page = shown_on(open_tab(), flagged), flagged.page
    number, flag = next(
        (at, flag)
        for at, look in page.marked("class").items()
        for flag in page.showing("F")
        if "done" in look and max(abs(at[0] - flag[0]), abs(at[1] - flag[1])) == 1
    )
    for scheme in ("dark", "light"):
        tab.emulate_media(color_scheme=scheme)
        assert 4.5 <= contrast(tab, cell(*number)) < 5.5

    tab.check("[name=tool][value=flag]")
    tap(tab, cell(*flag))

    assert contrast(tab, cell(*number)) > 7
