import pytest
from hypothesis import assume, given, settings

from tests.analyser.steps import analyse
from tests.solver.oracle import small_games
from webapp.analyser.sketch import Sketch, Way
from webapp.solver.budget import Budget


def start(player, rows=3, columns=3):
    player.get("analyse")
    player.press("#build")
    return player.press("#apply", rows=rows, columns=columns)


def place_two_mines(player):
    start(player)
    player.click(1, 1, tool="*")
    player.click(1, 3, tool="*")
    return player.click(3, 2, tool="open")


def test_the_numbers_follow_from_the_mines_and_the_analyser_sees_only_them(player):
    assert place_two_mines(player).picture == ["*#*", "121", "..."]
    assert "with 2 mines" in player.page.text("#said")
    page = player.press("#analyse-it")
    assert page.picture == ["###", "121", "..."]
    assert page.marked("data-odds") == {(1, 1): "100", (1, 2): "0", (1, 3): "100"}
    assert player.press("#edit").picture == ["*#*", "121", "..."]


@pytest.mark.parametrize("button", ["#fewer-columns", "#fewer-rows", "#start-again"])
def test_cells_that_a_press_takes_away_can_be_put_back(player, button):
    before = place_two_mines(player)
    assert player.press(button).picture != before.picture
    assert player.press("#undo").picture == before.picture
    assert not player.press("#more-rows").has("#undo")


def test_the_next_press_goes_on_from_the_smaller_board(player):
    place_two_mines(player)
    player.press("#fewer-columns")
    assert player.press("#more-columns").picture == ["*##", "11#", "..#"]


@pytest.mark.parametrize(
    ("cell", "tool", "picture"),
    [
        ((1, 1), "*", "##* .11 ..."),
        ((3, 3), "*", "*#* 132 .1*"),
        ((1, 1), "F", "F#* 121 ..."),
        ((1, 1), "open", "*#* 121 ..."),
        ((2, 2), "open", "*#* 1#1 ..."),
    ],
)
def test_each_tool_and_the_same_press_sent_twice(player, cell, tool, picture):
    before = place_two_mines(player)
    for _ in range(2):
        page = player.click(*cell, on=before, tool=tool)
        assert page.picture == picture.split()
        assert page.one("[name=tool][checked]")["value"] == tool
    assert player.get(before.url).picture == before.picture


def test_an_impossible_position_says_why_and_is_kept(player):
    start(player)
    player.press("#by-numbers")
    page = player.press('#board [name="1-1"]', tool="4", mines="4")
    assert "The 4 at row 1, column 1 touches too few" in page.text("#said")
    assert page.marked("data-hint") == {(1, 1): "clue"}
    for button in ("#analyse-it", "#by-mines"):
        page = player.press(button)
        assert "impossible" in page.alert
        assert page.picture == ["4##", "###", "###"]
    assert "It needs at least 3" in player.press('#board [name="1-1"]', tool="3", mines="2").text(
        "#said"
    )
    assert player.press("#analyse-it", mines="3").marked("data-odds")[2, 2] == "100"


def test_an_impossible_number_is_pointed_out_before_there_is_a_total(player):
    start(player)
    player.press("#by-numbers")
    assert "Give the number" in player.press('#board [name="1-1"]', tool="3").text("#said")
    page = player.press('#board [name="1-2"]', tool="1")
    assert "The 3 at row 1, column 1 touches too few" in page.text("#said")


def test_a_board_with_no_mine_is_not_analysed(player):
    start(player)
    assert player.click(2, 2).picture == ["###", "#.#", "###"]
    assert "at least one mine" in player.press("#analyse-it").alert


def test_changing_the_way_loses_no_mine_and_finds_some_that_fit(player):
    start(player, 1, 5)
    player.click(1, 4, tool="*")
    assert player.press("#by-numbers").picture == ["#####"]
    assert player.press("#by-mines").picture == ["###*#"]
    player.press("#by-numbers")
    player.click(1, 1, tool="1")
    assert player.press("#by-mines").picture == ["1*###"]


@pytest.mark.parametrize("text", ["Title\n1F#\nX2#", "8#F\n.1#"])
def test_what_was_pasted_can_be_edited_even_if_it_is_impossible(player, text):
    analyse(player, text, "2")
    assert player.press("#edit").picture == text.split()[-2:]
    assert player.page.one("[name=mines]")["value"] == "2"


def test_typed_cells_are_each_pressed_once(player):
    start(player)
    player.press("#apply", cells="1 1; (1,3) 1-1")
    assert player.press("#apply", tool="open", cells="3 1; 3 2").picture == ["*#*", "121", "..."]


def test_the_size_and_the_total_need_no_typing_and_stop_at_their_limits(player):
    start(player, 2, 1)
    player.press("#by-numbers")
    for button in ["more-columns", "fewer-rows", "fewer-rows", "more-columns", *["more-mines"] * 3]:
        page = player.press(f"#{button}")
    assert (page.picture, page.one("[name=mines]")["value"]) == (["###"], "2")
    assert page.one("[autofocus]")["id"] == "more-mines"


def test_a_new_size_keeps_the_top_left_and_counts_again(player):
    place_two_mines(player)
    assert player.press("#apply", rows="４", columns=" 2").picture == ["*#", "11", "..", "##"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"rows": "51"}, "Rows must be"),
        ({"columns": "x"}, "Columns must be"),
        ({"rows": "1", "columns": "1"}, "at least two cells"),
        ({"cells": "4 1"}, "3"),
    ],
)
def test_bad_fields_are_refused_and_nothing_is_lost(player, fields, reason):
    before = place_two_mines(player)
    page = player.press("#apply", **fields)
    assert reason in page.alert
    assert page.picture == before.picture
    assert all(page.one(f"[name={name}]")["value"] == typed for name, typed in fields.items())


@pytest.mark.parametrize("rows", ["", "H", "HH-H", "HZ", "H" * 51])
def test_a_damaged_address_is_named_as_one(player, rows):
    assert "damaged" in player.get(f"analyse/build?rows={rows}").alert


@settings(max_examples=60)
@given(small_games)
def test_the_mines_that_are_found_fit_the_numbers_and_the_total(board):
    assume(not board.is_over)
    sketch = Sketch(Way.NUMBERS, board.position.rows, board.size.mines)
    laid = sketch.with_mines_that_fit(Budget())
    assert laid.has_its_mines
    assert laid.position().unopened == board.position.unopened
