"""Pressing a number whose unopened neighbours must all be mines."""

import pytest

from tests.benchmarks.presses import BUDGETS, means
from tests.pages import GRAPHICAL, AppVisitor, ticks

# Opening 4,1 leaves the top row and the corner. The 2 at 2,1 touches only its two mines.
LAYOUT = "**.*. ..... ..... ....."


@pytest.fixture
def player(app):
    return AppVisitor(app, headers=GRAPHICAL)


@pytest.fixture
def page(player, start_on):
    start_on(LAYOUT)
    return player.click(4, 1)


@pytest.mark.parametrize("tool", ["open", "flag"])
def test_it_flags_them_with_either_tool_and_keeps_the_focus(player, page, tool):
    page = player.click(2, 1, tool=tool)

    assert (page.picture[0], page.text("#mines-left")) == ("FF###", "1")
    assert "Flagged" in page.text("#said")
    assert page.one("[autofocus]")["name"] == "2-1"
    assert page.one("[name=tool][checked]")["value"] == tool


def test_a_typed_line_flags_and_then_chords(player, page):
    page = player.type("2 1; 2 2")

    assert page.picture[0] == "FF2##"
    assert "Flagged 2 cells." in page.text("#said")


def test_a_number_with_another_place_for_its_mines_does_nothing(player, page):
    after = player.click(2, 2)

    assert (after.picture, after.has("[role=alert]")) == (page.picture, True)


def test_a_number_with_too_many_flags_says_so_though_nothing_is_left_to_open(player, page):
    player.type("2 1; f 1 3")

    assert "has 3 flags around it" in player.click(2, 2).alert


def test_a_second_click_changes_nothing(player, page):
    once = player.click(2, 1).picture

    assert player.click(2, 1, on=page).picture == once
    assert player.click(2, 1).picture == once


@pytest.mark.parametrize("was_saved", [True, False])
def test_it_adds_to_instant_flags(player, page, was_saved):
    if was_saved:
        player.save("1-1", "1-4")

    assert player.press('[name="2-1"]', **ticks("1-1", "1-4")).picture[0] == "FF#F#"


def test_it_plants_again_a_flag_that_was_just_lifted(player, page):
    player.click(2, 1)
    player.save(off=["1-1"])

    assert player.press('[name="2-1"]', **ticks(off=["1-1"])).picture[0] == "FF###"


def test_its_flags_outlast_an_undo_and_are_no_moves_in_the_review(player, page):
    player.click(2, 1)
    player.click(1, 4)
    assert player.press("#undo").picture[0] == "FF###"
    player.type("2 2; 2 3; 2 4")

    assert len(player.press("#review").texts("#judged li")) == 4


@pytest.mark.parametrize("days", ["", "7"])
def test_it_is_off_in_a_race_and_in_homework(app, player, days):
    teacher = AppVisitor(app)
    code = teacher.open_room()
    player.join(code, "Ana")
    teacher.press("#next-round", days=days) if days else teacher.press("#start-round")
    before = player.reload()
    for way_in in ("#homework", "#begin"):
        before = player.press(way_in) if before.has(way_in) else before
    hidden = before.showing("#")
    corners = [
        (row, column)
        for row, column in before.showing("1")
        if sum(abs(row - r) < 2 and abs(column - c) < 2 for r, c in hidden) == 1
    ]

    assert player.click(*corners[0]).picture == before.picture
    assert player.type("{} {}".format(*corners[0])).picture == before.picture


def test_an_intermediate_game_takes_few_presses_and_changes_of_tool():
    (presses, changes), (most_presses, most_changes) = (
        means("intermediate", boards=100),
        BUDGETS["intermediate"],
    )

    assert presses <= most_presses
    assert changes <= most_changes
