from itertools import cycle, islice
from random import Random
from statistics import mean

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.oracle import boards, cells_of
from tests.solver.oracle import stuck_cells
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.mines import random_mines, room_for_mines
from webapp.game.sizes import LEVELS, Size
from webapp.solver.budget import Budget
from webapp.solver.dealer import Deal, lay_mines, no_guess_mines


def numbers_of(size, mines):
    """The layout as ms-toollib takes it."""
    rows = Board(size, mines, opened=size.grid.all).revealed().rows
    return [[int({"X": -1, ".": 0}.get(glyph, glyph)) for glyph in row] for row in rows]


@pytest.mark.parametrize("level", LEVELS)
def test_an_independent_solver_clears_no_guess_boards(level):
    size, rng = LEVELS[level], Random(level)
    starts = [
        Cell(1, 1),
        Cell(size.rows, size.columns // 2),
        Cell(size.rows // 2, size.columns // 2),
    ]

    for first in islice(cycle(starts), 200):
        mines, deal = lay_mines(size, first, Deal.NO_GUESS, rng, Budget())

        assert (deal, mines.bit_count()) == (Deal.NO_GUESS, size.mines)
        assert ms_toollib.is_solvable(numbers_of(size, mines), first.row - 1, first.column - 1)


def test_the_independent_solver_does_refuse_ordinary_boards():
    size, rng = LEVELS["expert"], Random(1)

    layouts = (random_mines(size, Cell(1, 1), rng) for _ in range(10))

    assert not all(ms_toollib.is_solvable(numbers_of(size, mines), 0, 0) for mines in layouts)


@pytest.mark.parametrize(
    ("level", "deals"), [("starter", 30), ("beginner", 30), ("intermediate", 8), ("expert", 2)]
)
def test_a_standard_level_gets_the_first_fair_layout_that_needs_no_guess(level, deals):
    size, first = LEVELS[level], Cell(5, 5)
    for seed in range(deals):
        rng = Random(seed)
        while stuck_cells(size, fair := random_mines(size, first, rng), first):
            pass

        assert no_guess_mines(size, first, Random(seed), Budget()) == fair


@pytest.mark.parametrize(
    ("size", "deals"), [(LEVELS["expert"], 150), (Size(16, 30, 170), 40)], ids=str
)
def test_mines_do_not_pile_up_on_the_border(size, deals):
    rng, border = Random(1), size.grid.border

    layouts = [no_guess_mines(size, Cell(8, 15), rng, Budget()) for _ in range(deals)]

    on_border = mean((mines & border).bit_count() for mines in layouts) / border.bit_count()
    assert on_border == pytest.approx(size.mines / (size.rows * size.columns), abs=0.025)


@given(boards(longest_side=7, most_mines=30), st.randoms(use_true_random=True))
def test_a_board_is_called_no_guess_only_if_it_is(board, rng):
    size = board.size
    first = rng.choice(cells_of(size))

    mines, deal = lay_mines(size, first, Deal.NO_GUESS, rng, Budget(5000))

    assert mines.bit_count() == size.mines
    assert not mines & ~room_for_mines(size, first)
    assert deal is Deal.FELL_BACK or not stuck_cells(size, mines, first)


@pytest.mark.parametrize(
    ("size", "first", "expected"),
    [
        (Size(5, 5, 16), Cell(3, 3), Deal.NO_GUESS),
        (Size(5, 5, 17), Cell(3, 3), Deal.FELL_BACK),
        (Size(5, 5, 24), Cell(3, 3), Deal.NO_GUESS),
        (Size(2, 9, 1), Cell(1, 1), Deal.FELL_BACK),
        (Size(50, 50, 900), Cell(25, 25), Deal.NO_GUESS),
    ],
    ids=str,
)
def test_an_awkward_size_gets_its_mines_and_an_honest_label(size, first, expected):
    mines, deal = lay_mines(size, first, Deal.NO_GUESS, Random(1), Budget())

    assert (deal, mines.bit_count()) == (expected, size.mines)
    assert not mines & size.grid.only(first)


def test_an_ordinary_deal_does_no_solver_work():
    size, first = LEVELS["expert"], Cell(1, 1)

    dealt = lay_mines(size, first, Deal.ORDINARY, Random(1), Budget(0))

    assert dealt == (random_mines(size, first, Random(1)), Deal.ORDINARY)
