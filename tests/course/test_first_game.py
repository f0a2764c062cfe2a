import re

import pytest

from tests.pages import GRAPHICAL, AppVisitor, certain
from webapp.course.guided_game import STEPS, board_after
from webapp.game.moves import Tool, Verb

MOVES = [(1, 1, "open"), (3, 3, "flag"), (3, 4, "open"), (2, 4, "open")]
MOVES += [(3, 4, "open"), (5, 3, "open"), (4, 5, "open")]


def play(player, steps):
    player.get("/")
    pages = [player.press("#first-game")]
    return pages + [player.click(row, column, tool=tool) for row, column, tool in MOVES[:steps]]


def test_it_is_won_with_no_coordinates_and_leads_to_the_course(player):
    pages = play(player, len(MOVES))

    assert [page.state for page in pages] == ["ready", *["playing"] * 6, "won"]
    assert not any(re.search(r"row|column|\d,\d", page.text("#said")) for page in pages)
    assert player.press("#course").url.endswith("/learn")


@pytest.mark.parametrize("done", range(1, len(STEPS)))
def test_every_step_follows_from_the_numbers(done):
    board, move = board_after(done), STEPS[done].move
    safe, mines = certain(board.position.rows, board.mines_left)

    if move.verb is Verb.FLAG:
        assert move.cell in mines
    elif move.verb is Verb.FLAG_AROUND:
        assert board.size.grid.first(board.mines_to_flag(move.cell)) in mines
    else:
        assert set(board.size.grid.cells(board.after(move).just_risked)) <= set(safe)


@pytest.mark.parametrize(
    ("row", "column", "tool", "answer"),
    [
        (3, 3, "open", "Right cell!"),
        (3, 5, "open", "A mine hides there, but no harm done."),
        (5, 5, "flag", "Not that one"),
        (2, 3, "flag", "Not that one"),
    ],
)
def test_a_wrong_press_is_answered_and_costs_nothing(player, row, column, tool, answer):
    before = play(player, 1)[-1]

    page = player.click(row, column, tool=tool)

    assert (page.picture, page.text("#slip").startswith(answer)) == (before.picture, True)
    assert page.has("#choose") == (tool == "open")
    assert player.flag(3, 3).picture[2] == ".1F##"


def test_the_players_own_turn_is_pointed_out_only_after_a_slip(player):
    assert not play(player, 5)[-1].has(".target")
    assert player.flag(5, 5).one(".target input")["name"] == "5-3"


def test_it_says_once_that_right_click_does_not_flag(app):
    pages = play(AppVisitor(app, headers=GRAPHICAL), len(MOVES))

    assert sum("Right-click" in page.text("#said") for page in pages) == 1


def test_a_mine_that_a_number_was_to_flag_may_be_flagged_by_hand_but_not_opened(player):
    play(player, 3)

    assert player.click(3, 5).text("#slip").startswith("A mine hides there")
    assert player.flag(3, 5).picture[2] == ".1F2F"


@pytest.mark.parametrize(("row", "column"), [(4, 4), (4, 5), (5, 5)])
def test_any_way_to_open_the_last_cell_wins(player, row, column):
    play(player, 6)

    assert player.click(row, column).state == "won"


def test_a_press_sent_twice_is_one_step(player):
    first, second = play(player, 1)

    assert player.click(1, 1, on=first).url == second.url


def test_enter_on_the_switch_keeps_the_tool_and_moves_the_focus_to_the_cell(player):
    assert play(player, 1)[-1].one("[autofocus]")["value"] == Tool.FLAG
    assert player.press("main form", tool="flag").one("[autofocus]")["name"] == "3-3"


@pytest.mark.parametrize(
    ("query", "state"),
    [("done=-1", "ready"), ("done=x&tool=y&slip=z", "ready"), ("done=99", "won")],
)
def test_a_damaged_address_still_shows_a_step(player, query, state):
    assert player.get(f"/learn/first-game?{query}").state == state


def test_how_to_play_leads_to_it_and_explains_typing(player):
    assert "f 3 4" in player.get("/how-to-play").text()
    assert player.press("#first-game").state == "ready"
