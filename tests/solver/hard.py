"""Games that make the solver work as hard as it can."""

from dataclasses import replace

from tests.game.oracle import as_bits, cells_of
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.mines import flood, random_mines
from webapp.game.sizes import Size
from webapp.solver.budget import Budget
from webapp.solver.odds import odds_of


def board_where(side, is_mine, is_open):
    cells = cells_of(Size(side, side, 1))
    mines = {cell for cell in cells if is_mine(*cell)}
    opened = {cell for cell in cells if is_open(*cell)} - mines
    size = Size(side, side, len(mines))
    return Board(size, as_bits(mines, size), as_bits(opened, size))


def lattice(side):
    """4s on every other row and column: one frontier, as wide as the board, with no easy step."""
    return board_where(
        side,
        is_mine=lambda row, column: row % 2 and column % 2,
        is_open=lambda row, column: not (row % 2 or column % 2),
    )


def chains(side):
    """Hidden rows in which two numbers prove each mine, but only from the mine before it."""
    return board_where(
        side,
        is_mine=lambda row, column: row % 3 == 1 and (column == 1 or column % 3 == 2),
        is_open=lambda row, _: row % 3 != 1,
    )


def stuck_games(size, rng):
    """Each board of a lucky game on which nothing is safe, with one flag more than is proven."""
    grid, first = size.grid, Cell(1, 1)
    board = Board.opened_at(first, size, random_mines(size, first, rng))
    while not board.is_over:
        odds = odds_of(board.position, Budget())
        if not odds.safe:
            yield replace(board, flags=odds.mines | grid.pick(grid.all & ~board.opened, 1, rng))
        chosen = odds.safe or grid.pick(grid.all & ~board.opened & ~board.mines, 1, rng)
        board = replace(board, opened=board.opened | flood(grid, board.mines, chosen, grid.all))
