"""Playing a known layout by one number and two at a time, to learn whether that is enough.

This reaches the conclusions of `steps.py` without counting, and for all numbers at once. Knowing
the mines, "this number is satisfied" is just "no undecided mine lies beside it". The total is
left out, so no board that passes has safe cells walled in by mines.
"""

from webapp.game.grid import Cells, Grid, shifted, spots
from webapp.solver.budget import Budget


def left_undecided(grid: Grid, mines: Cells, undecided: Cells, budget: Budget) -> Cells:
    """Return the cells still undecided when these rules run out, or none if the game is won."""
    numbers = grid.all & ~undecided & ~mines
    safe, mines = undecided & ~mines, undecided & mines
    pass_cost = 2 + grid.byte_length // 80
    passes = 0
    # `^` takes a subset out of a set, in half the time of `& ~`.
    while safe:
        passes += 1
        # A number with no safe cell left beside it has only mines, and the other way round.
        working = numbers & grid.spread(safe)
        mines ^= mines & grid.spread(numbers ^ working)
        numbers = working & grid.spread(mines)
        opened = safe & grid.spread(working ^ numbers)
        if not opened:
            budget.spend((passes + 10) * pass_cost)
            passes = 0
            decided = by_two_numbers(grid, numbers, safe, mines)
            if not decided:
                return safe | mines
            mines ^= mines & decided
            opened = safe & decided
        safe ^= opened
        numbers |= opened
    budget.spend(passes * pass_cost)
    return 0


def has_coin_toss(grid: Grid, mines: Cells) -> bool:
    """Return whether a mine and a safe cell beside it could swap with no number changing."""
    rows, columns = grid.clear_behind(grid.all, of=grid.all ^ mines)
    for walled, step in ((rows, grid.step(1, 0)), (columns, grid.step(0, 1))):
        if shifted(walled[1], step) & walled[-1] & (mines ^ shifted(mines, step)):
            return True
    return False


def by_two_numbers(grid: Grid, numbers: Cells, safe: Cells, mines: Cells) -> Cells:
    """Return the cells that pairs of numbers decide.

    A pair does so when the cells that only one touches are all mines, and the other's are all safe.
    """
    rows_of_mines, columns_of_mines = grid.clear_behind(numbers, of=safe)
    safe_rows, safe_columns = grid.clear_behind(numbers, of=mines)
    decided = 0
    for down, right, step in grid.overlaps:
        needier = rows_of_mines[down] & columns_of_mines[right]
        if pairs := shifted(needier, step) & safe_rows[-down] & safe_columns[-right]:
            for spot in spots(pairs):
                decided |= grid.around(spot) ^ grid.around(spot - step)
    return decided & (safe | mines)
