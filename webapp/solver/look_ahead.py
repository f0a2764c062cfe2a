"""Choosing a guess by what it could show, and how safe the move after it would then be."""

from contextlib import suppress

from webapp.game.grid import Cells, at, spots
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import Clue, Knowledge
from webapp.solver.odds import Impossible, Odds, solve

_NEARLY_AS_SAFE = 0.9  # Of the safest cell's chance of being safe.
_INLAND_TRIES = 8
# A next move that is certain is worth more than its safety, since it often leads to others.
_CERTAIN_MOVE = 1.05
_SECOND_CHOICE = 0.2  # The weight of the second safest next move, since one may not be enough.


def most_promising(knowledge: Knowledge, odds: Odds, budget: Budget) -> Cells:
    """Return the cells with the best prospects, of those that it has the steps to try.

    There are none if no cell that is nearly the safest can tell anything.
    """
    cells, best = 0, 0.0
    with suppress(OutOfBudget):
        for spot in _candidates(knowledge, odds):
            prospects = round(_prospects(spot, knowledge, odds, best, budget), 9)
            if prospects > best:
                cells, best = at(spot), prospects
            elif prospects == best > 0:
                cells |= at(spot)
    return cells


def _candidates(knowledge: Knowledge, odds: Odds) -> list[int]:
    """Return the spots that are worth trying, safest first."""
    inland = knowledge.inland

    def vagueness(spot: int) -> int:
        """A number says the least about cells that no other number touches."""
        return (knowledge.grid.around(spot) & inland).bit_count()

    groups = sorted(odds.risky)
    return [
        spot
        for risk, cells in groups
        if 1 - risk >= _NEARLY_AS_SAFE * (1 - groups[0][0])
        for spot in sorted(spots(cells), key=vagueness)[:_INLAND_TRIES]
    ]


def _prospects(spot: int, knowledge: Knowledge, odds: Odds, wanted: float, budget: Budget) -> float:
    """Return about the chance of surviving this move and the next, or 0 if it is below `wanted`."""
    opened = knowledge.learning(safe=at(spot))
    around = knowledge.grid.around(spot)
    unknown, known_mines = around & opened.unknown, (around & opened.mines).bit_count()
    survivals = untried = odds.layouts - odds.layouts_with(at(spot))
    prospects = 0.0
    for needs in range(unknown.bit_count() + 1):
        if not untried:
            break
        if round(prospects + untried / odds.layouts * _CERTAIN_MOVE, 9) < wanted:
            return 0
        shown = Clue(spot, known_mines + needs, unknown, needs)
        with suppress(Impossible):
            after = solve(opened._replace(clues=[*opened.clues, shown]), budget)
            if after.layouts == survivals:
                return 0  # It can show only this number.
            untried -= after.layouts
            prospects += after.layouts / odds.layouts * _next_move(after)
    return prospects


def _next_move(odds: Odds) -> float:
    if odds.safe or not odds.risky:
        return _CERTAIN_MOVE
    risks = sorted(risk for risk, cells in odds.risky for _ in range(min(cells.bit_count(), 2)))
    return 1 - (1 - _SECOND_CHOICE) * risks[0] - _SECOND_CHOICE * risks[1]
