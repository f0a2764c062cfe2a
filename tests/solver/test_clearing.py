from random import Random

import pytest

from tests.drawing import board_with
from tests.game.oracle import cells_of
from tests.solver.oracle import stuck_cells
from webapp.game.mines import random_mines
from webapp.game.sizes import Size
from webapp.solver.budget import Budget
from webapp.solver.clearing import has_coin_toss, left_undecided

SIZES = [Size(1, 9, 2), Size(9, 1, 2), Size(9, 2, 4), Size(2, 9, 4), Size(7, 3, 5), Size(7, 8, 12)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_clearing_gets_exactly_as_far_as_counting_does(size):
    rng, grid = Random(1), size.grid
    for _ in range(100):
        first = rng.choice(cells_of(size))
        mines = random_mines(size, first, rng)

        stuck = left_undecided(grid, mines, grid.all & ~grid.only(first), Budget())

        assert set(grid.cells(stuck)) == stuck_cells(size, mines, first)
        assert stuck or not has_coin_toss(grid, mines)


@pytest.mark.parametrize(
    ("layout", "found"),
    [
        ("*... ....", True),
        ("*. .. ..", True),
        (".*.. .... ***. ....", True),
        (".*.. .... **.. ....", False),
        ("**.. **.. .... ....", False),
    ],
)
def test_a_coin_toss_is_a_mine_that_could_swap_places_unnoticed(layout, found):
    board = board_with(layout)

    assert has_coin_toss(board.size.grid, board.mines) is found
