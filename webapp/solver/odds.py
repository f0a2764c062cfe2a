"""The exact chance of a mine on each unopened cell, if all layouts that fit are equally likely."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import comb

from webapp.game.grid import Cells
from webapp.game.position import Position
from webapp.solver.budget import Budget
from webapp.solver.clues import Clue, Knowledge, knowledge_of
from webapp.solver.counting import stretches


class Impossible(Exception):
    """No layout fits the numbers and the total."""


@dataclass(frozen=True)
class Odds:
    """Each hidden cell's chance of being a mine.

    Certainty is decided in whole numbers, so it never depends on rounding.
    """

    safe: Cells
    mines: Cells
    risky: list[tuple[float, Cells]]  # Every other cell, with its chance of a mine.
    layouts: int  # How many fit.
    mined_in: dict[Cells, int] = field(default_factory=dict)  # For each cell of a risky group.

    def risk(self, cell: Cells) -> float:
        uncertain = (risk for risk, cells in self.risky if cells & cell)
        return next(uncertain, 1.0 if cell & self.mines else 0.0)

    def layouts_with(self, cell: Cells) -> int:
        """Return how many of the layouts have a mine on this cell."""
        uncertain = (count for cells, count in self.mined_in.items() if cells & cell)
        return next(uncertain, self.layouts if cell & self.mines else 0)


def odds_of(position: Position, budget: Budget) -> Odds:
    """Return each cell's risk. Raise `OutOfBudget` if it is too tangled, or `Impossible`."""
    if position.is_untouched:
        layouts = comb(position.unopened.bit_count(), position.size.mines)
        return Odds(safe=position.unopened, mines=0, risky=[], layouts=layouts)
    return solve(knowledge_of(position), budget)


def solve(knowledge: Knowledge, budget: Budget) -> Odds:
    clues, safe, mines = _settle(knowledge.clues, budget)
    inland = knowledge.unknown & ~safe & ~mines
    for clue in clues:
        inland &= ~clue.cells
    layouts, groups = _count(clues, inland, knowledge.mines_left - mines.bit_count(), budget)
    if not layouts:
        raise Impossible
    risky, mined_in = [], {}
    for cells, summed in groups:
        all_mines = layouts * cells.bit_count()
        if summed == 0:
            safe |= cells
        elif summed == all_mines:
            mines |= cells
        else:
            risky.append((summed / all_mines, cells))
            mined_in[cells] = summed // cells.bit_count()
    return Odds(safe, mines, risky, layouts, mined_in)


def risk_of_any(cells: Cells, position: Position, odds: Odds, budget: Budget) -> float:
    """Return the chance that at least one of these cells is a mine."""
    cells &= ~odds.safe
    if cells.bit_count() <= 1:
        return odds.risk(cells)
    try:
        all_safe = solve(knowledge_of(position).learning(safe=cells), budget)
    except Impossible:
        return 1.0
    return (odds.layouts - all_safe.layouts) / odds.layouts


def _settle(clues: list[Clue], budget: Budget) -> tuple[list[Clue], Cells, Cells]:
    """Take out what single numbers decide, which cuts the frontier into short stretches."""
    safe = mines = 0
    while True:
        budget.spend(len(clues))
        undecided = []
        for clue in clues:
            if clue.cells & (safe | mines):
                needs = clue.needs - (clue.cells & mines).bit_count()
                clue = Clue(clue.spot, clue.number, clue.cells & ~(safe | mines), needs)
            if clue.needs == 0:
                safe |= clue.cells
            elif clue.needs == clue.cells.bit_count():
                mines |= clue.cells
            elif 0 < clue.needs < clue.cells.bit_count():
                undecided.append(clue)
            else:
                raise Impossible
        if len(undecided) == len(clues):
            return undecided, safe, mines
        clues = undecided


def _count(
    clues: list[Clue], inland: Cells, mines: int, budget: Budget
) -> tuple[int, list[tuple[Cells, int]]]:
    """Return the number of layouts, and each group of cells with its mines summed over all of them.

    Stretches affect each other only through the total. `inland` cells touch no clue, and share
    whatever mines the stretches leave.
    """
    frontier = stretches(clues, budget)
    # before[n]: the ways to fill the first n stretches, by the mines used.
    before = [{0: 1}]
    for stretch in frontier:
        budget.spend(2 * len(before[-1]) * len(stretch.ways))
        combined: dict[int, int] = defaultdict(int)
        for used, ways in before[-1].items():
            for here, ways_here in stretch.ways.items():
                combined[used + here] += ways * ways_here
        before.append(combined)

    # onward[used]: the ways to fill all that remains, once that many mines are used.
    room, whole_frontier = inland.bit_count(), before.pop()
    budget.spend(len(whole_frontier) * (1 + room // 20))
    onward = {used: comb(room, mines - used) if used <= mines else 0 for used in whole_frontier}
    inland_mines = sum(w * onward[used] * (mines - used) for used, w in whole_frontier.items())
    groups = [(inland, inland_mines)]
    for stretch, earlier in zip(reversed(frontier), reversed(before), strict=True):
        elsewhere = {
            here: sum(ways * onward[used + here] for used, ways in earlier.items())
            for here in stretch.ways
        }
        groups += stretch.mines_by_group(elsewhere)
        onward = {
            used: sum(ways * onward[used + here] for here, ways in stretch.ways.items())
            for used in earlier
        }
    return onward[0], groups
