from dataclasses import replace
from random import Random

import pytest

from tests.drawing import position_of
from tests.puzzles.judge import faults_in, faulty_puzzles, judgements
from webapp.course.examples import example_of
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.packing import pack_puzzles, unpack_puzzles
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill


@pytest.mark.parametrize("skill", Skill)
def test_a_puzzle_has_the_outside_answer_and_needs_its_own_skill(skill):
    assert faulty_puzzles(skill, 12) == []
    assert faults_in(example_of(skill)) == []


def test_the_judge_objects_to_a_puzzle_of_another_skill():
    pairs = example_of(Skill.PAIRS)
    assert faults_in(replace(pairs, skill=Skill.SAFE)) == ["out of reach"]
    assert faults_in(replace(pairs, skill=Skill.TOTAL)) == ["too easy"]


def test_the_judge_objects_to_a_chance_with_too_many_layouts():
    puzzle = replace(example_of(Skill.CHANCE), position=position_of("### #3# ### ###", 4))
    assert faults_in(puzzle) == ["too many to count"]


def test_every_move_is_judged_as_the_outside_judge_would():
    pairs = list(judgements(games=14))
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
    assert {theirs for _, theirs in pairs} == {"proven", "mistake", "needless", "forced"}


def test_puzzles_are_fresh_and_survive_packing():
    rng = Random(1)
    puzzles = [deal_puzzle(skill, rng, Budget()) for skill in Skill for _ in range(6)]
    assert len(set(puzzles)) == len(puzzles)
    assert unpack_puzzles(pack_puzzles(puzzles)) == puzzles
