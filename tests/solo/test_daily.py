from datetime import UTC, datetime

import pytest

from tests.drawing import board_with
from tests.layouts import TWO_CLICKS
from tests.pages import AppVisitor
from webapp.game.grid import Cell
from webapp.solo.game import Layout
from webapp.solver.dealer import Deal

DAY = 24 * 60 * 60


@pytest.fixture
def play(player, clock, monkeypatch):
    """Each day has its own board, which one click wins and one loses."""
    clock.now = datetime(2031, 3, 1, 12, tzinfo=UTC).timestamp()
    board = board_with(TWO_CLICKS)
    monkeypatch.setattr(
        "webapp.solo.views.daily_layout",
        lambda day: Layout(board.size, board.mines, Cell(9, day.day), Deal.NO_GUESS),
    )

    def play(cell=(1, 2), press=None):
        player.get("")
        player.press("#daily")
        if press:
            player.press(press)
        clock.wait(65)
        return player.click(*cell) if cell else player.page

    return play


def on_the_menu(player):
    return player.get("").texts("#daily-record b")


def test_a_first_unaided_win_is_a_result_with_a_line_to_copy(player, play):
    page = play()

    assert page.text("h1") == "Daily board, Mar 1, 2031 No-guess"
    line = "Minesweeper daily 2031-03-01: cleared in 1:05.0, 1 day in a row"
    assert page.text("#daily-line") == line
    assert (on_the_menu(player), player.page.text("#daily-line")) == (["1:05.0", "1"], line)


def test_the_run_grows_each_day_and_ends_with_a_day_missed(player, play, clock):
    for run in "12":
        play()
        assert on_the_menu(player) == ["1:05.0", run]
        clock.wait(DAY)
    assert on_the_menu(player) == ["–", "2"]

    clock.wait(DAY)
    assert on_the_menu(player) == []
    play()
    assert on_the_menu(player) == ["1:05.0", "1"]


@pytest.mark.parametrize("first_try", [{"cell": (1, 1)}, {"press": "#hint"}, {"press": "#odds"}])
def test_a_loss_or_help_gives_no_result_and_a_second_try_is_practice(player, play, first_try):
    play(**first_try)

    assert (play().has("#practice"), on_the_menu(player)) == (True, [])


def test_removing_the_first_try_does_not_give_another(player, play):
    play(cell=None)
    player.get("")
    player.press("#games .remove")
    player.press("#remove-game")

    assert play().has("#practice")


def test_the_button_carries_on_a_retry_which_keeps_its_date(player, play, clock):
    play(cell=(1, 1))
    player.press("#retry")
    flagged = player.flag(1, 1)
    player.get("")

    assert player.press("#daily").picture == flagged.picture
    clock.wait(DAY)
    play(cell=None)
    titles = player.get("").texts("#games .title")
    assert titles == ["Daily board, Mar 2, 2031", "Daily board, Mar 1, 2031"]


def test_a_link_to_todays_board_warns_that_it_uses_the_first_try(app, player):
    player.get("")
    player.press("#daily")
    link, friend, careful = player.hit_a_mine().link("#share"), AppVisitor(app), AppVisitor(app)

    assert "uses up your first try" in friend.get(link).text("#first-try")
    assert friend.press("#play").has("#practice")
    assert "You have had your first try" in friend.get("").text()
    assert "first try counts" not in friend.page.text()
    careful.get(link)
    assert not careful.press("#daily").has("#practice")
    assert not player.get(link).has("#first-try")
