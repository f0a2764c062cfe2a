from random import Random

import pytest

from tests.puzzles.judge import answer_to, faults_in
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.levels import easier_than
from webapp.puzzles.worksheets import deal_worksheet, gist_of
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill


@pytest.mark.parametrize("skill", [skill for skill in Skill if skill is not Skill.CHANCE])
def test_one_tick_at_random_is_seldom_right(skill):
    for seed in range(15):
        puzzle = deal_puzzle(skill, Random(seed), Budget())
        cells = len(answer_to(puzzle.position, puzzle.ask))
        lucky = cells if puzzle.ask == "safest" else cells == 1
        assert lucky / puzzle.hidden.bit_count() <= 0.15


@pytest.mark.parametrize("skill", Skill)
def test_an_easier_puzzle_is_sound(skill):
    assert faults_in(easier_than(skill, Random(1), Budget())) == []


@pytest.mark.parametrize("skill", [Skill.PAIRS, Skill.TOTAL, Skill.TRIAL])
def test_no_two_puzzles_on_a_sheet_have_one_proof(skill):
    sheet = deal_worksheet([skill] * 5, Random(4), Budget())
    assert len(set(map(gist_of, sheet))) == 5
