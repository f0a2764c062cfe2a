"""The question of how many layouts fit."""

from collections import Counter
from random import Random

import pytest

from tests.analyser.steps import analyse
from tests.drawing import position_of
from tests.puzzles.judge import faults_in
from webapp.puzzle_page.answer import solution_panels
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.own_question import puzzle_asking
from webapp.puzzles.packing import pack_puzzles, unpack_puzzles
from webapp.puzzles.puzzle import Ask
from webapp.puzzles.typed_chance import read_count
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill
from webapp.words.chances import count_glossary


def asked_of(view, mines):
    return puzzle_asking(position_of(view, mines), Ask.LAYOUTS, None, Budget())


def test_dealt_counts_are_the_outside_judges_and_no_count_is_worth_guessing():
    puzzles = [deal_puzzle(Skill.CHANCE, Random(n), Budget(), Ask.LAYOUTS) for n in range(140)]
    assert [faults for puzzle in puzzles if (faults := faults_in(puzzle))] == []
    counts = Counter(puzzle.odds.layouts for puzzle in puzzles)
    assert sorted(counts) == [2, 3, 4, 5, 6, 7, 8]
    assert max(counts.values()) < len(puzzles) / 4
    assert unpack_puzzles(pack_puzzles(puzzles)) == puzzles


def test_the_explanation_goes_back_one_cell_at_a_time_and_keeps_count():
    assert [panel.words for panel in solution_panels(asked_of("2# ##", 2))] == [
        "To miss none, take the cells in doubt in order: (1,2), (2,1), and (2,2). Try each as a "
        "mine, and then as safe.",
        "Try mines at (1,2) and (2,1), in turn. Layouts so far: 1.",
        "Go back to (2,1), and make it safe. The mines must then be at (1,2) and (2,2). "
        "Layouts so far: 2.",
        "Go back to (1,2), and make it safe. The mines must then be at (2,1) and (2,2). "
        "Layouts so far: 3.",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("4", " 04 ", "４", "٤", "4.", "4.0", "four", "Four layouts", "4 layouts", "4layouts"),
        *("There are 4 ways.", "4 layouts fit", "2 + 2 = 4", "2x2=4", "= 4", "quatre", "四"),
    ],
)
def test_four_is_read_however_it_is_typed(typed):
    assert read_count(typed, count_glossary("en")) == 4


@pytest.mark.parametrize(
    "typed", ["", "many", "4 or 5", "3 4", "1/4", "4%", "4.5", ".4", "-4", "2²", "9" * 99, "4-5"]
)
def test_anything_but_one_whole_number_is_not_read(typed):
    assert read_count(typed, count_glossary("en")) is None


def test_a_count_is_asked_of_her_position_and_a_refused_answer_costs_no_try(player):
    analyse(player, "2#\n##", "2")
    page = player.press("#ask", ask="layouts")
    assert (page.one("#puzzle")["data-ask"], page.has("[name=cell]")) == ("layouts", False)
    for typed in ("lots", "0"):
        refused = player.press("#check", layouts=typed)
        assert (refused.status, refused.one("[name=layouts]")["value"]) == (422, typed)
    assert player.press("#check", layouts="2").text("#nudge") == "You said 2. That is too low."
    player.press("#try-again")
    assert player.press("#check", layouts="three").one("#answer")["data-right"] == "yes"


def test_too_many_layouts_to_list_are_not_asked_for(player):
    analyse(player, "###\n#2#\n###", "2")
    assert "too many to list" in player.press("#ask", ask="layouts").alert
