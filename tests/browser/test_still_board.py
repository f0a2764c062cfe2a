"""The board never moves under the finger, and every cell of it can be reached."""

import pytest

from tests.browser.chromium import (
    box_of,
    cell,
    is_in_view,
    key,
    on,
    overflow,
    pan_to,
    press,
    read,
    resize,
    start,
    take_over,
    tap,
    tap_to_load,
)
from tests.pages import WebVisitor

LARGEST = {"level": "custom", "rows": 50, "columns": 50, "mines": 450}
WIDEST = LARGEST | {"rows": 14, "mines": 130}
TALLEST = LARGEST | {"columns": 14, "mines": 130}
CONTROLS = ("#mines-left", ".switch", "#said", "#restart", ".languages")


@pytest.fixture
def tab_on(server, open_tab):
    def tab_on(screen, size, first=(5, 5), cells=24, **options):
        player, tab = WebVisitor(server.url), open_tab(screen, **options)
        player.start(**size)
        player.click(*first)
        take_over(tab, player.cookies_for(player.page.url), player.page.url)
        if cells > 24:
            press(tab, f"#cell-size [value='{cells}']")
        return tab

    return tab_on


def spot(tab, row, column):
    return box_of(tab, cell(row, column))


def has_arrow(tab, way):
    return on(tab, f".pad .{way}", "arrow => [...arrow.children].some(stop => stop.offsetWidth)")


@pytest.mark.parametrize(
    ("screen", "size", "locale", "cells"),
    [
        ((320, 568), {"level": "beginner"}, "fr", 24),
        ((320, 568), {"level": "intermediate"}, "en", 44),
        ((320, 568), WIDEST, "zh-TW", 24),
        ((568, 320), {"level": "expert"}, "fr", 24),
        ((1366, 650), TALLEST, "en", 24),
    ],
)
def test_the_tapped_cell_stays_to_the_pixel_through_every_kind_of_page(
    tab_on, screen, size, locale, cells
):
    tab = tab_on(screen, size, cells=cells, locale=locale)
    target = read(tab).showing("#")[-1]
    pan_to(tab, *target)
    before = spot(tab, *target)
    assert before["width"] >= cells

    def is_still():
        return (spot(tab, *target), overflow(tab)) == (before, (0, 0))

    for button in ("#odds", "#odds", "#pause", "#resume"):
        tap_to_load(tab, button)
        assert is_still(), button
        assert all(is_in_view(tab, part) for part in CONTROLS if on(tab, part, "Boolean"))
    for part in ("[name=tool][value=flag]", cell(*target), "[name=tool][value=open]"):
        tap(tab, part)
    tap_to_load(tab, cell(*target))
    assert is_still()
    tap_to_load(tab, "#open-anyway")
    # That may end the game, and then a small screen scrolls down to the rest of the words.
    assert (spot(tab, *target), overflow(tab)[0]) == (before, 0)
    assert is_still() or read(tab).state != "playing"
    row, column = target
    assert is_in_view(tab, f"tbody tr:nth-child({row}) th")
    assert is_in_view(tab, f"thead th:nth-child({column + 1})")


def test_a_cell_that_is_half_in_view_stays_so(tab_on):
    tab = tab_on((390, 844), {"level": "expert"})
    edge = tab.locator(".window").bounding_box()
    right = edge["x"] + edge["width"]
    column = next(c for c in range(30, 0, -1) if spot(tab, 16, c)["x"] < right - 2)
    before = spot(tab, 16, column)
    assert before["x"] + before["width"] > right

    with tab.expect_navigation():
        tab.mouse.click(right - 1, before["y"] + 5)

    assert (read(tab).picture[15][column - 1] != "#", spot(tab, 16, column)) == (True, before)


@pytest.mark.parametrize(
    ("level", "screens"),
    [
        ("beginner", [(320, 568), (568, 320)]),
        ("intermediate", [(390, 844)]),
        ("expert", [(768, 1024), (810, 1080), (900, 700), (1024, 768)]),
    ],
)
def test_a_board_that_can_fit_fits_and_has_no_arrows(tab_on, level, screens):
    tab = tab_on(screens[0], {"level": level})

    for screen in screens:
        resize(tab, screen)
        assert is_in_view(tab, ".board"), screen
        assert spot(tab, 1, 1)["width"] >= 24
        assert tab.locator("[data-pan]:visible").count() == 0


@pytest.mark.parametrize(("side", "cells"), [(50, 24), (16, 44)])
def test_the_arrows_reach_every_corner_and_skip_no_cell(tab_on, side, cells):
    tab = tab_on(
        (320, 568),
        LARGEST | {"rows": side, "columns": side, "mines": side * side // 6},
        cells=cells,
    )
    window = tab.locator(".window").bounding_box()
    for way, axis, length in [
        ("right", "x", "width"),
        ("down", "y", "height"),
        ("left", "x", "width"),
        ("up", "y", "height"),
    ]:
        while has_arrow(tab, way):
            before = spot(tab, 1, 1)[axis]
            tap(tab, f".pad .{way}")
            assert 0 < abs(spot(tab, 1, 1)[axis] - before) <= window[length] - 48
        if corner := {"down": (side, side), "up": (1, 1)}.get(way):
            assert is_in_view(tab, cell(*corner))


def test_what_a_typed_move_a_hint_an_undo_or_an_opening_points_to_comes_into_view(tab_on):
    tab = tab_on((360, 640), {"level": "expert"}, first=(8, 28))

    def type_(line):
        tab.fill("#move", line)
        key(tab, "Enter")

    type_("f 16 1")
    assert is_in_view(tab, cell(16, 1))
    type_("u 16 1")
    press(tab, "#hint")
    hinted = [at for at, hint in read(tab).marked("data-hint").items() if hint != "clue"]
    assert all(is_in_view(tab, cell(*at)) for at in hinted)
    while not (mines := read(tab).certain()[1]):
        type_("{} {}".format(*read(tab).certain()[0][0]))
    type_("{} {}".format(*mines[0]))
    pan_to(tab, 1, 1)
    press(tab, "#undo")
    assert is_in_view(tab, cell(*mines[0]))
    type_("{} {}".format(*mines[0]))
    press(tab, "#retry")
    assert is_in_view(tab, cell(8, 28))


def test_the_keyboard_crosses_expert_in_few_presses_and_the_window_follows(server, open_tab):
    tab = open_tab((320, 568))
    start(tab, server.url, "expert")
    tab.focus(f"{cell(1, 1)} input")
    for name in ["Tab"] * 15 + ["ArrowRight"] * 29:
        tab.keyboard.press(name)
        assert is_in_view(tab, ":focus")
    before = spot(tab, 16, 30)

    key(tab, "Enter")

    tab.wait_for_selector(":focus")
    assert (read(tab).picture[15][29], spot(tab, 16, 30)) == (".", before)


def test_words_that_do_not_fit_have_a_shadow_until_their_last_line_covers_it(tab_on):
    tab = tab_on((568, 320), {"level": "beginner"}, locale="fr")
    press(tab, "#hint")
    tab.fill("#move", "what?")
    key(tab, "Enter")
    corner = """talk => {
        const box = talk.getBoundingClientRect(), last = talk.lastElementChild;
        return [talk.scrollHeight > talk.clientHeight, getComputedStyle(talk, "::after").position,
                last.getBoundingClientRect().bottom <= box.bottom + 1];
    }"""
    assert tab.eval_on_selector(".talk", corner) == [True, "sticky", False]
    tab.eval_on_selector(".talk", "talk => talk.scrollTo(0, 9999)")
    assert tab.eval_on_selector(".talk", corner) == [True, "sticky", True]
