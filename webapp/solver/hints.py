"""The next thing to do, from the visible position alone."""

from dataclasses import dataclass
from typing import TypeAlias

from webapp.game.grid import Cell, Cells, Grid, at, spots
from webapp.game.position import FLAG, Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.odds import Odds, odds_of
from webapp.solver.proofs import Wanted, deep_proof, easy_proof
from webapp.solver.steps import Rule, Step


@dataclass(frozen=True)
class Guess:
    """No cell is certainly safe, and this one is the least risky."""

    cell: Cells
    risk: float


# None: the position is too tangled to find one.
Hint: TypeAlias = Step | Guess | None


def hint_for(position: Position, budget: Budget) -> Hint:
    """A wrong flag if there is one, else the easiest step, else the best guess.

    A mine is a premise only once it is both proven and flagged. So the player has seen every
    premise, and the flags do the remembering that hints would otherwise have to.
    """
    grid, flags = position.size.grid, position.showing(FLAG)
    if position.is_untouched:
        middle = grid.only(Cell((grid.rows + 1) // 2, (grid.columns + 1) // 2))
        cell = middle & ~flags or grid.only(grid.first(grid.all & ~flags or middle))
        return Step(Rule.FIRST_OPEN, (), cell, are_mines=False)
    try:
        odds = odds_of(position, budget)
    except OutOfBudget:
        anything = Wanted(safe=grid.all, mines=grid.all & ~flags)
        wrong_flag = easy_proof(position, Wanted(safe=flags), may_assume=flags)
        return wrong_flag or easy_proof(position, anything, may_assume=flags)

    if odds.safe & flags:
        wanted = Wanted(safe=odds.safe & flags)
    else:
        wanted = Wanted(odds.safe, odds.mines & ~flags)
    if not any(wanted):
        return best_guess(odds, grid, avoiding=flags)
    known = odds.mines & flags
    return easy_proof(position, wanted, known=known) or deep_proof(
        position, wanted, budget, known=known
    )


def best_guess(odds: Odds, grid: Grid, avoiding: Cells = 0) -> Guess:
    """Among the safest cells, the one with fewest neighbours is likeliest to be a blank."""
    least = min(risk for risk, _ in odds.risky)
    safest = sum(cells for risk, cells in odds.risky if risk == least)
    spot = min(spots(safest & ~avoiding or safest), key=lambda p: grid.around(p).bit_count())
    return Guess(at(spot), least)
