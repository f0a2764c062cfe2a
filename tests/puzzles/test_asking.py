from random import Random

import pytest

from tests.solver.oracle import scattered, true_odds
from webapp.game.notation import position_at
from webapp.game.sizes import Size
from webapp.puzzles.own_question import CannotAsk, Obstacle, puzzle_asking
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle
from webapp.puzzles.puzzle import Ask
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.skills import Skill


def asked(rows, mines, ask, cell=None, budget=None):
    return puzzle_asking(position_at(rows, mines), Ask(ask), cell, budget or Budget())


@pytest.mark.parametrize(
    ("rows", "mines", "ask", "skill", "answer"),
    [
        ("H1-11", 1, "mines", Skill.MINES, [(1, 1)]),
        ("1H1H", 1, "safe", Skill.SAFE, [(1, 4)]),
        ("HHHHH-11211", 2, "mines", Skill.PAIRS, [(1, 2), (1, 4)]),
        ("H1HHH", 1, "safe", Skill.TOTAL, [(1, 4), (1, 5)]),
        ("H1HHHH", 2, "safest", Skill.ODDS, [(1, 4), (1, 5), (1, 6)]),
    ],
)
def test_a_question_gets_the_easiest_skill_that_answers_it(rows, mines, ask, skill, answer):
    puzzle = asked(rows, mines, ask)
    assert puzzle.skill is skill
    assert list(puzzle.position.size.grid.cells(puzzle.answer)) == answer


@pytest.mark.parametrize(
    ("rows", "mines", "ask", "shown"),
    [
        ("1F1F", 1, "safe", "1F1#"),
        ("1F1F", 1, "mines", "1#1#"),
        ("1H2H1HHH", 2, "mines", "1#2#1###"),
        ("1HFHH", 2, "safest", "1F###"),
        ("X1HHH", 2, "safe", "X1###"),
    ],
)
def test_only_proven_flags_stay_and_never_as_the_whole_answer(rows, mines, ask, shown):
    puzzle = asked(rows, mines, ask)
    assert puzzle.position.rows == (shown,)
    assert unpack_puzzle(pack_puzzle(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("rows", "mines", "ask", "obstacle"),
    [
        ("1" + "H" * 16, 1, "safe", Obstacle.TOO_LARGE),
        ("3HH", 1, "safe", Obstacle.IMPOSSIBLE),
        ("H1F", 1, "safe", Obstacle.NONE_SAFE),
        ("H1F", 1, "mines", Obstacle.NO_MINES),
        ("H1HH", 1, "safest", Obstacle.NO_GUESS),
        ("1H", 1, "safest", Obstacle.NO_GUESS),
    ],
)
def test_a_question_with_no_answer_is_refused(rows, mines, ask, obstacle):
    with pytest.raises(CannotAsk) as refusal:
        asked(rows, mines, ask)
    assert refusal.value.obstacle is obstacle


def test_work_past_the_budget_is_refused():
    with pytest.raises(CannotAsk) as refusal:
        asked("HHHHH-11211", 2, "mines", budget=Budget(100))
    assert refusal.value.obstacle is Obstacle.TOO_TANGLED
    assert isinstance(refusal.value, OutOfBudget), "a caller could not try a larger budget"


def test_every_question_that_has_an_answer_is_explained_even_beyond_a_plain_trial():
    rng, beyond = Random(1), 0
    for _ in range(150):
        position = scattered(Size(4, 4, 5), rng).position
        for ask, risk in ((Ask.SAFE, 0), (Ask.MINES, 1)):
            if risk not in (truth := true_odds(position)).values():
                continue
            puzzle = puzzle_asking(position, ask, None, Budget())
            steps, grid = solution_of(puzzle), position.size.grid
            proved = {
                cell
                for step in steps
                if not step.supposed and step.are_mines == risk
                for cell in grid.cells(step.cells)
            }
            assert proved == set(grid.cells(puzzle.answer))
            assert proved == {cell for cell in grid.cells(puzzle.hidden) if truth[cell] == risk}
            beyond += not solution_of(puzzle, plain=True)
    assert beyond
