from threading import Event, Thread

import pytest

from tests.layouts import SMALL
from tests.solver.hard import lattice
from webapp.solo.game import Game
from webapp.solo.stopwatch import Stopwatch
from webapp.solver.budget import QUICK
from webapp.web import solver_queue


def opened(player, *cells):
    for cell in cells:
        player.click(*cell)
    return player.page


@pytest.fixture
def tangled(player, monkeypatch):
    """A game that the solver cannot count."""
    new = Game.new
    monkeypatch.setattr(
        Game,
        "new",
        lambda size, **kind: Game(lattice(49), new(size, **kind).deal, clock=Stopwatch(0, 1)),
    )
    return player.start()


def test_a_hint_marks_its_clues_and_conclusion_and_gives_the_reason(player, start_on):
    start_on("*.* ...")
    opened(player, (2, 3), (2, 2), (2, 1))

    page = player.press("#hint")

    assert page.marked("data-hint") == {(2, 3): "clue", (2, 2): "clue", (1, 1): "mine"}
    assert page.text("#coach").count("So (1,1) is a mine. Flag it.") == 1
    assert page.one("[autofocus]")["aria-label"] == "Row 1, column 1: hidden, a mine"


def test_a_hint_cites_the_total(player, start_on):
    start_on("*...")
    opened(player, (1, 2))

    page = player.press("#hint")

    assert page.marked("data-hint") == {(1, 2): "clue", (1, 4): "safe"}
    assert page.text("#coach").startswith("The whole board has 1 mine")
    assert page.text("#coach").count("So (1,4) is safe. Open it.") == 1


def test_a_true_coin_toss_is_called_a_guess(player, start_on):
    start_on("*..")
    opened(player, (1, 2))

    page = player.press("#hint")

    assert "a guess is needed" in page.text("#coach")
    assert "50%" in page.text("#coach")
    assert list(page.marked("data-hint").values()) == ["guess"]


def test_a_wrong_flag_is_pointed_out_and_fools_neither_hints_nor_odds(player, start_on):
    start_on(SMALL)
    opened(player, (3, 1))
    player.flag(1, 4)
    player.press("#odds")

    page = player.press("#hint")

    assert page.text("#coach").startswith("The flag at (1,4) is wrong.")
    assert page.marked("data-odds") == {(1, 4): "0", (2, 4): "100", (3, 4): "0"}


def test_following_hints_alone_wins_a_no_guess_game(player):
    page = player.start("beginner")

    for _ in range(9 * 9):
        for cell, hint in player.press("#hint").marked("data-hint").items():
            if hint != "clue" and player.page.picture[cell[0] - 1][cell[1] - 1] == "#":
                page = player.press('[name="{}-{}"]'.format(*cell))
        if page.state != "playing":
            break

    assert page.state == "won"


def test_a_hint_about_two_mines_keeps_its_reason_when_one_is_flagged(player, start_on):
    start_on("*.*.")
    opened(player, (1, 2))
    before = player.press("#hint")

    page = player.flag(1, 1)

    assert page.marked("data-hint")[1, 3] == "mine"
    assert page.text("#coach").split(".")[0] == before.text("#coach").split(".")[0]
    assert not player.press("#hide-hint").marked("data-hint")


def test_a_wrong_flag_is_taken_off_and_then_its_cell_is_opened(player, start_on):
    start_on(SMALL)
    opened(player, (3, 1))
    player.flag(1, 4)
    assert "Take it off" in player.press("#hint").text("#coach")

    assert player.press('[name="1-4"]').picture[0] == "..1#"
    page = player.press('[name="1-4"]')

    assert (page.picture[0], page.has("[value=flag][checked]")) == ("..11", True)


def test_the_odds_stay_until_switched_off(player, start_on):
    start_on(SMALL)
    opened(player, (3, 1))
    player.press("#odds")

    page = player.click(1, 4)
    assert page.marked("data-odds") == {(2, 4): "100", (3, 4): "0"}
    assert page.one("#odds")["aria-pressed"] == "true"

    assert not player.press("#odds").marked("data-odds")


def test_odds_count_the_total_and_show_as_text(player, start_on):
    start_on("*..*......*")
    opened(player, (1, 2))

    page = player.press("#odds")

    assert list(page.marked("data-odds").values()) == ["50", "50", *["25"] * 8]
    assert page.cell(1, 4).get_text() == "25"
    assert page.cell(1, 4).input["aria-label"] == "Row 1, column 4: hidden, risk 25%"


def test_a_tangled_position_gets_no_invented_figure(player, tangled):
    player.press("#odds")

    page = player.press("#hint")

    assert page.text("#coach").count("too tangled") == 1
    assert not page.marked("data-odds")
    assert not page.marked("data-hint")


def test_a_move_without_the_coach_does_no_solver_work(player, start_on, monkeypatch):
    start_on(SMALL)
    opened(player, (3, 1))
    spent = []
    monkeypatch.setattr("webapp.solver.budget.Budget.spend", lambda _, steps: spent.append(steps))

    player.click(1, 4)
    assert not spent

    player.press("#odds")
    assert spent


@pytest.fixture
def slow_work_under_way(monkeypatch):
    monkeypatch.setattr(solver_queue, "LONGEST_WAIT", 0.01)
    taken, done = Event(), Event()

    def work(budget):
        budget.spend(QUICK + 1)
        taken.set()
        done.wait()

    worker = Thread(target=solver_queue.run_solver, args=[work])
    worker.start()
    taken.wait()
    yield
    done.set()
    worker.join()


@pytest.mark.usefixtures("slow_work_under_way")
class TestWhileSlowWorkIsUnderWay:
    def test_ordinary_play_and_its_hints_do_not_wait(self, player):
        player.start("beginner")
        player.click(5, 5)

        assert player.press("#hint").marked("data-hint")

    def test_more_slow_work_is_told_to_try_again_and_the_board_still_shows(self, player, tangled):
        assert "busy" in player.press("#odds").text("#coach")
        assert "busy" in player.click(25, 25).text("#coach")
        assert player.page.state == "lost"

    def test_a_slow_deal_is_refused_and_the_game_stays_as_it_was(self, player):
        ready = player.start("custom", rows=50, columns=50, mines=1500)

        page = player.click(25, 25)

        assert (page.status, "busy" in page.alert) == (503, True)
        assert player.get(ready.url).state == "ready"
