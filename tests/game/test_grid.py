from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.drawing import board_with, named
from tests.game.oracle import as_bits, boards, cells_of, neighbours
from webapp.game.grid import spots


@given(boards())
def test_neighbours_are_the_cells_that_touch(board):
    size, grid = board.size, board.size.grid
    mines = named(board.mines, board)

    for spot in spots(grid.all):
        assert grid.around(spot) == as_bits(neighbours(grid.cell_at(spot), size), size)
    near = set(mines).union(*(neighbours(mine, size) for mine in mines))
    assert grid.spread(board.mines) == as_bits(near, size)


@given(boards())
def test_the_border_is_every_cell_short_of_eight_neighbours(board):
    size = board.size

    assert named(size.grid.border, board) == [
        cell for cell in cells_of(size) if len(neighbours(cell, size)) < 8
    ]


@pytest.mark.parametrize(
    ("top_to_bottom", "left_to_right", "expected"),
    [
        (False, False, "**. ..."),
        (True, False, "... **."),
        (False, True, ".** ..."),
        (True, True, "... .**"),
    ],
)
def test_a_layout_can_be_mirrored_either_way(top_to_bottom, left_to_right, expected):
    board = board_with("**. ...")

    mirrored = board.size.grid.mirrored(
        board.mines, top_to_bottom=top_to_bottom, left_to_right=left_to_right
    )

    assert mirrored == board_with(expected).mines


@given(boards(), st.data())
def test_a_pick_takes_just_as_many_as_asked_from_those_offered(board, data):
    count = data.draw(st.integers(0, board.size.mines))

    picked = board.size.grid.pick(board.mines, count, Random(count))

    assert picked.bit_count() == count
    assert not picked & ~board.mines


def test_picking_more_cells_than_there_are_is_an_error_and_not_a_hang():
    board = board_with("**. ...")

    with pytest.raises(ValueError, match="cannot pick 3 of 2"):
        board.size.grid.pick(board.mines, 3, Random(1))
