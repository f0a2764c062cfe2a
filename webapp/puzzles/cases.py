"""Sorting the layouts that fit into cases: one for each layout, or a few round one cell.

A position can have more layouts than could ever be drawn. But they differ in only a few ways
round one cell, and counting the layouts of each way gives that cell's exact chance.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from webapp.game.grid import Cells, at, spots
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import Knowledge
from webapp.solver.odds import Odds, solve

MOST_CASES = 8
MOST_LAYOUTS_DRAWN = 12


class Listed(NamedTuple):
    """A layout, and the cells that were supposed to be mines or safe on the way to it."""

    mines: Cells
    supposed: tuple[Cells, ...]  # One cell each, in order.


class Case(NamedTuple):
    mines: Cells
    layouts: int  # How many have just those mines among the cells that are laid out.


class Cases(NamedTuple):
    """Every way to lay out some cells. Each layout that fits is in exactly one of the cases."""

    cells: Cells
    cases: list[Case]


class _Branch(NamedTuple):
    knowledge: Knowledge
    odds: Odds


def listed_layouts(puzzle: Puzzle, budget: Budget) -> Iterator[Listed]:
    """Yield every layout, by trying the first cell in doubt as a mine and then as safe."""

    def under(branch: _Branch, supposed: tuple[Cells, ...]) -> Iterator[Listed]:
        if in_doubt := sum(cells for _risk, cells in branch.odds.risky):
            cell = at(next(spots(in_doubt)))
            for half in _split(branch, cell, budget):
                yield from under(half, (*supposed, cell))
        else:
            yield Listed(_mines_in(branch), supposed)

    return under(_Branch(puzzle.knowledge, puzzle.odds), ())


def cases_round(cell: Cells, puzzle: Puzzle, budget: Budget) -> Cases:
    """Return the cases of as many cells round this uncertain one as make few enough to draw.

    It takes in one number's cells at a time. At worst there are two cases: a mine here, or none.
    """
    odds, mined = puzzle.odds, puzzle.odds.layouts_with(cell)
    best = Cases(cell, [Case(cell, mined), Case(0, odds.layouts - mined)])
    knowledge = puzzle.knowledge.learning(mines=odds.mines, safe=odds.safe)
    branches = [_Branch(knowledge, odds)]
    with suppress(OutOfBudget):
        for cells in _widening(cell, knowledge):
            for spot in spots(cells):
                branches = [half for one in branches for half in _split(one, at(spot), budget)]
                if len(branches) > MOST_CASES:
                    return best
            found = [Case(_mines_in(one) & cells, one.odds.layouts) for one in branches]
            best = Cases(cells, sorted(found, key=lambda case: not case.mines & cell))
    return best


def _widening(cell: Cells, knowledge: Knowledge) -> Iterator[Cells]:
    """Yield ever more cells round this one, taking in the nearest numbers first."""
    reached = 0
    while ring := [
        c for c in knowledge.clues if c.cells & (reached or cell) and c.cells & ~reached
    ]:
        for clue in sorted(ring, key=lambda clue: clue.cells.bit_count()):
            if clue.cells & ~reached:
                reached |= clue.cells
                yield reached


def _split(branch: _Branch, cell: Cells, budget: Budget) -> list[_Branch]:
    """Return the branch with a mine on this cell and without, or itself if the cell is decided."""
    knowledge, odds = branch
    if not cell & knowledge.unknown & ~odds.mines & ~odds.safe:
        return [branch]
    halves = knowledge.learning(mines=cell), knowledge.learning(safe=cell)
    return [_Branch(half, solve(half, budget)) for half in halves]


def _mines_in(branch: _Branch) -> Cells:
    return branch.knowledge.mines | branch.odds.mines
