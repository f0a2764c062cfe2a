"""Playing a known layout by the easy rules, to learn whether they are enough.

This reaches the conclusions of `steps.py` without counting, and for all numbers at once. Knowing
the mines, "this number is satisfied" is just "no undecided mine lies beside it".
"""

from functools import lru_cache

from webapp.game.grid import Cells, Grid, shifted
from webapp.solver.budget import Budget


def left_undecided(grid: Grid, mines: Cells, undecided: Cells, budget: Budget) -> Cells:
    """The cells that are still undecided when the easy rules run out."""
    pass_cost = 3 + grid.byte_length // 100
    while undecided & mines and undecided & ~mines:  # Otherwise the total decides the rest.
        budget.spend(pass_cost)
        numbers = grid.all & ~undecided & ~mines
        near_mine, near_safe = grid.spread(undecided & mines), grid.spread(undecided & ~mines)
        decided = grid.spread(numbers & ~(near_mine & near_safe)) & undecided
        if not decided:
            budget.spend(20 * pass_cost)
            decided = _by_two_numbers(grid, mines, undecided, numbers & near_mine)
        if not decided:
            return undecided
        undecided &= ~decided
    return 0


def _by_two_numbers(grid: Grid, mines: Cells, undecided: Cells, numbers: Cells) -> Cells:
    """Two numbers decide their own cells when one's are all mines and the other's all safe."""
    ring, pairs = _pairs(grid)
    sees_mine = {step: shifted(undecided & mines, -step) for step in ring}
    sees_safe = {step: shifted(undecided & ~mines, -step) for step in ring}
    decided = 0
    for apart, own, others_own in pairs:
        first = numbers & shifted(numbers, -apart)
        for step in own:
            first &= ~sees_safe[step]
        if not first:
            continue
        second = shifted(first, apart)
        for step in others_own:
            second &= ~sees_mine[step]
        if second:
            for step in own:
                decided |= shifted(second, step - apart)
            for step in others_own:
                decided |= shifted(second, step)
    return decided & undecided


@lru_cache(maxsize=64)
def _pairs(grid: Grid) -> tuple[frozenset[int], list[tuple[int, list[int], list[int]]]]:
    """Each way for two numbers to overlap: how far apart, and the steps to each one's own cells."""
    ring = grid.steps(reach=1)
    return ring, [
        (
            apart,
            [step for step in ring if step - apart not in ring],
            [step for step in ring if step + apart not in ring],
        )
        for apart in grid.steps(reach=2)
    ]
