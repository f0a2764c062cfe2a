"""The cell to open when none is certainly safe, from the visible position alone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from webapp.game.grid import Cells, Grid, at, spots
from webapp.game.position import FLAG, Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import Knowledge, knowledge_of
from webapp.solver.endings import best_ending
from webapp.solver.look_ahead import most_promising
from webapp.solver.odds import Odds

_LAYOUTS_IN_AN_ENDING = 1000
_STEPS_FOR_AN_ENDING = 100_000
_STEPS_TO_LOOK_AHEAD = 60_000


@dataclass(frozen=True)
class Guess:
    """No cell is certainly safe, and this is one to try."""

    cell: Cells
    risk: float
    is_safest: bool = True
    as_good: Cells = 0  # Other cells that would do as well.
    twin: Cells = 0  # A cell that nothing can ever tell from it, if that is why it was chosen.
    chance_to_win: float | None = None  # With the best play, if the ending could be searched.


def safest_guess(odds: Odds, grid: Grid) -> Guess:
    """Return the safest cell with the fewest neighbours, which is the likeliest to be a blank."""
    cell = _with_fewest_neighbours(_safest(grid.all, odds), grid)
    return Guess(cell, odds.risk(cell))


def best_guess(position: Position, odds: Odds, budget: Budget) -> Guess:
    """Return the guess that is likeliest to win the game, as far as the budget can tell.

    Flags only choose among cells that are as good as each other.
    """
    grid = position.size.grid
    knowledge = knowledge_of(position, odds.mines)
    twins = dict(_twins(knowledge))

    def one_of(cells: Cells, chance_to_win: float | None = None) -> Guess:
        safest = _safest(cells & ~position.showing(FLAG) or cells, odds)
        cell = _with_fewest_neighbours(safest, grid)
        is_safest = bool(cell & _safest(grid.all, odds))
        as_good = (cells | sum(twins)) & ~cell
        return Guess(cell, odds.risk(cell), is_safest, as_good, twins.get(cell, 0), chance_to_win)

    if odds.layouts <= _LAYOUTS_IN_AN_ENDING:
        with suppress(OutOfBudget):
            ending = best_ending(knowledge, budget.part(_STEPS_FOR_AN_ENDING))
            return one_of(ending.cells, ending.wins / odds.layouts)
    return one_of(
        sum(twins)
        or most_promising(knowledge, odds, budget.part(_STEPS_TO_LOOK_AHEAD))
        or _safest(grid.all, odds)
    )


def _twins(knowledge: Knowledge) -> Iterator[tuple[Cells, Cells]]:
    """Yield, both ways round, two cells with at most one mine that no number can ever tell apart.

    If they hold a mine, it has to be guessed in the end, and what the guess shows helps more now.
    """
    around = knowledge.grid.around
    for clue in knowledge.clues:
        if clue.needs == 1:
            for one, other in combinations(spots(clue.cells), 2):
                beside_only_one = (around(one) ^ around(other)) & ~at(one) & ~at(other)
                if not beside_only_one & ~knowledge.mines:
                    yield at(one), at(other)
                    yield at(other), at(one)


def _safest(among: Cells, odds: Odds) -> Cells:
    least = min(risk for risk, cells in odds.risky if cells & among)
    return among & sum(cells for risk, cells in odds.risky if risk == least)


def _with_fewest_neighbours(cells: Cells, grid: Grid) -> Cells:
    return at(min(spots(cells), key=lambda spot: grid.around(spot).bit_count()))
