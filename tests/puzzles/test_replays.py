from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.drawing import board_with, open_
from tests.puzzles.judge import answer_to
from webapp.game.board import Board
from webapp.game.log import Turn
from webapp.game.mines import random_mines
from webapp.game.sizes import Size
from webapp.puzzles.replays import replay_of
from webapp.solver.budget import Budget
from webapp.solver.judging import appraise, judge


def replay(board, cell):
    turn = Turn(open_(*cell), board, board.size.grid.only(cell))
    return replay_of(turn, appraise(board, turn.risked, Budget()), Budget())


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_every_avoidable_move_has_a_puzzle_that_its_own_numbers_answer(seed):
    rng, size = Random(seed), Size(6, 7, 7)
    board = Board(size, random_mines(size, size.middle, rng)).after(open_(*size.middle))
    hidden = list(size.grid.cells(board.position.unopened))
    for cell in rng.sample(hidden, 3):
        if not board.is_over and judge(board, size.grid.only(cell), Budget()).is_avoidable:
            puzzle = replay(board, cell)
            cells = set(puzzle.position.size.grid.cells(puzzle.answer))
            assert cells
            assert cells == set(answer_to(puzzle.position, puzzle.ask))


def test_a_mistake_where_no_cell_was_safe_asks_for_the_safest_guess():
    board = board_with("..** ..*.").after(open_(1, 1))
    assert replay(board, board.size.grid.first(board.mines)).ask == "safest"
