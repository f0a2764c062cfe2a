"""Laying mines so that the board never needs a guess."""

from contextlib import suppress
from enum import IntEnum
from random import Random

from webapp.game.grid import Cell, Cells
from webapp.game.mines import random_mines, room_for_mines
from webapp.game.sizes import CUSTOM, Size
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clearing import has_coin_toss, left_undecided

# Past this many steps, a crowded border is better than no board.
_STEPS_FOR_EVENNESS = 40_000


class Deal(IntEnum):
    """How a board's mines are laid. These numbers are stored with games."""

    ORDINARY = 0
    NO_GUESS = 1
    FELL_BACK = 2  # No-guess was asked for, but none was found within the budget.


def lay_mines(
    size: Size, first: Cell, asked: Deal, rng: Random, budget: Budget
) -> tuple[Cells, Deal]:
    """Return the mines, and the kind of board that they really make."""
    if asked is Deal.ORDINARY:
        return random_mines(size, first, rng), Deal.ORDINARY
    with suppress(OutOfBudget):
        return no_guess_mines(size, first, rng, budget), Deal.NO_GUESS
    return random_mines(size, first, rng), Deal.FELL_BACK


def no_guess_mines(size: Size, first: Cell, rng: Random, budget: Budget) -> Cells:
    """Return mines that can be cleared with no guess. Raise `OutOfBudget` if none turn up.

    The standard levels are dealt afresh until one passes, which favours no such board over another.
    That is hopeless for big or dense boards, so custom ones are repaired instead.
    """
    grid = size.grid
    hidden = grid.all & ~grid.only(first)
    if size.level == CUSTOM:
        mines = random_mines(size, first, rng)
        while stuck := left_undecided(grid, mines, hidden, budget):
            mines = _repaired(size, first, mines, stuck, rng, budget)
        return mines
    room = room_for_mines(size, first)
    while True:
        budget.spend(15)
        mines = grid.pick(room, size.mines, rng)
        # A coin toss would stop play too, but it is much quicker to look for one.
        if not has_coin_toss(grid, mines) and not left_undecided(grid, mines, hidden, budget):
            return mines


def _repaired(
    size: Size, first: Cell, mines: Cells, stuck: Cells, rng: Random, budget: Budget
) -> Cells:
    """Move a mine out of the way wherever play gets stuck, and play on to the end.

    A moved mine changes numbers that earlier steps relied on, so the result must be checked again.
    """
    grid, room = size.grid, room_for_mines(size, first)
    while stuck:
        budget.spend(25 + grid.byte_length // 10)
        frontier = stuck & grid.spread(grid.all & ~stuck & ~mines)
        # With no frontier, the rest is walled in by mines, and the wall has to give.
        in_the_way = mines & (frontier or grid.spread(stuck) & ~stuck)
        free = room & ~mines
        moved = grid.pick(in_the_way, 1, rng)
        if budget.spent < _STEPS_FOR_EVENNESS:
            # Play reaches the border last, so mines that were free to go there would pile up.
            free = free & (grid.border if moved & grid.border else ~grid.border) or free
        unseen = free & stuck & ~frontier
        mines = mines & ~moved | grid.pick(unseen or free, 1, rng)
        stuck = left_undecided(grid, mines, stuck, budget)
    return mines
