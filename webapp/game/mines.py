"""Laying mines, and what follows from a layout alone."""

from random import Random

from webapp.game.grid import Cell, Cells, Grid
from webapp.game.sizes import Size


def room_for_mines(size: Size, first: Cell) -> Cells:
    """Return the cells that may hold mines: not the first, nor its neighbours if there is room."""
    grid = size.grid
    away = grid.all & ~grid.spread(grid.only(first))
    return away if away.bit_count() >= size.mines else grid.all & ~grid.only(first)


def random_mines(size: Size, first: Cell, rng: Random) -> Cells:
    return size.grid.pick(room_for_mines(size, first), size.mines, rng)


def flood(grid: Grid, mines: Cells, start: Cells, closed: Cells) -> Cells:
    """Return `start`, and every cell of `closed` that its blanks open, and theirs in turn."""
    near_mines = grid.spread(mines)
    reached = edge = start
    while edge:
        edge = grid.spread(edge & ~near_mines) & closed & ~reached
        reached |= edge
    return reached


def fewest_clicks(grid: Grid, mines: Cells) -> int:
    """Return the 3BV: a click for each patch of blanks, and for each number that no patch opens."""
    blanks = grid.all & ~grid.spread(mines)
    clicks = (grid.all & ~mines & ~grid.spread(blanks)).bit_count()
    while blanks:
        blanks &= ~flood(grid, mines, grid.only(grid.first(blanks)), blanks)
        clicks += 1
    return clicks
