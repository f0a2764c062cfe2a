"""Sure moves in real games count towards skills."""

from datetime import date

import pytest

from tests.benchmarks.presses import next_press
from tests.drawing import position_of
from tests.pages import AppVisitor
from webapp.course.mastery import Mastery
from webapp.game.sizes import LEVELS
from webapp.progress.next_skill import advice_from
from webapp.solo.history import Cause, PastGame
from webapp.solver.skills import Skill

# A 1-2-1 under the top row: 1,1 and 1,3 and 1,5 are safe.
PAIRS = ".*.*. ..... ....."


def runs(player):
    here = player.page.url
    bars = player.get("/progress").soup.select("#skills li")
    player.get(here)
    found = {bar["data-skill"]: int(bar.progress["value"]) for bar in bars}
    return {skill: run for skill, run in found.items() if run}


@pytest.fixture
def corner(player, start_on):
    """A game in which one number at a time shows 1,1 and 1,2 to be mines, and 1,3 to be safe."""
    start_on("**.*. ..... ..... .....")
    return player.click(4, 1)


def test_a_move_counts_towards_its_skill_and_those_under_it_when_the_game_ends(player, start_on):
    start_on(PAIRS)
    player.type("3 1; 1 1; 1 3")
    assert runs(player) == {}

    assert player.click(1, 5).state == "won"
    assert runs(player) == {"mines": 3, "safe": 3, "pairs": 1}


@pytest.mark.parametrize(
    ("line", "earned"),
    [
        ("f 1 1; f 1 2; 2 2", {"mines": 1, "safe": 1}),
        ("1 3", {"mines": 1, "safe": 1}),
        ("2 1; 1 3", {"safe": 1}),
        ("2 1; 2 2", {}),
    ],
)
def test_what_a_number_flags_earns_nothing(player, corner, line, earned):
    player.type(line)
    player.press("#hint")

    assert runs(player) == earned


def test_moves_after_a_hint_do_not_count_nor_those_on_a_retried_board(player, corner):
    player.click(1, 3)
    player.press("#hint")
    player.win()
    player.press("#retry")
    player.win()

    assert runs(player) == {"mines": 1, "safe": 1}


def test_the_last_move_sent_again_counts_nothing_twice(player, corner):
    before = player.click(1, 3)
    assert player.click(1, 5).state == "won"
    once = runs(player)

    player.click(1, 5, on=before)
    player.reload()

    assert runs(player) == once == {"mines": 2, "safe": 2}


def test_a_slip_ends_a_short_run_and_an_undo_earns_it_no_more(player, corner):
    player.type("1 3; 1 1")
    player.press("#undo")

    assert player.win().state == "won"
    assert runs(player) == {}


def test_a_game_masters_skills_which_travel_by_link_and_go_with_a_reset(app, player):
    player.start("intermediate")
    player.click(8, 8)
    player.win()
    assert player.get("/learn").has(".mastered[data-skill=mines]")

    other = AppVisitor(app)
    other.get(player.get("/progress/send").text("#link"))
    other.press("#take")
    assert runs(other) == runs(player)

    player.get("/learn/reset")
    player.press("main form")
    assert runs(player) == {}


def test_pressing_numbers_blindly_earns_nothing(player):
    player.start("beginner")
    page = player.click(5, 5)
    while page.state == "playing":
        cell, tool = next_press(position_of(" ".join(page.picture), 10))
        page = player.press("#pause") if tool else player.click(*cell)

    assert (page.state, runs(player)) == ("won", {})


def past(is_won, **fields):
    day, expert = date(2026, 1, 1), LEVELS["expert"]
    return PastGame("01", day, expert, 1, 9, 9, is_won, True, False, False)._replace(**fields)


def test_an_expert_win_with_no_help_rules_out_the_basics_until_they_cost_a_game():
    slip, win = past(False, cause=Cause.MISTAKE, skill=Skill.MINES), past(True)

    assert advice_from([slip, win], Mastery()).skill is Skill.PAIRS
    assert advice_from([slip, past(True, practice=True)], Mastery()).skill is Skill.MINES
    assert advice_from([win, slip], Mastery()).skill is Skill.MINES
