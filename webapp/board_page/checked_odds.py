"""The odds of a position that came from outside, or the reason why it has none."""

from functools import partial

from webapp.game.grid import Cell
from webapp.game.position import Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.layouts import WrongTotal, why_none_fits
from webapp.solver.odds import Impossible, Odds, solve
from webapp.web.solver_queue import run_solver
from webapp.words.positions import too_tangled, why_impossible_position


class NoAnalysis(Exception):
    """Why there is nothing to analyse. The message is already translated."""

    def __init__(self, reason: str, at_fault: Cell | None = None) -> None:
        super().__init__(reason)
        self.at_fault = at_fault  # The number that cannot be met, if one is to blame.


def checked_odds(position: Position) -> Odds:
    """Return a position's odds, or raise `NoAnalysis`."""
    try:
        return run_solver(partial(_odds, position))
    except OutOfBudget:
        raise NoAnalysis(too_tangled()) from None


def _odds(position: Position, budget: Budget) -> Odds:
    knowledge = knowledge_of(position)
    try:
        return solve(knowledge, budget)
    except Impossible:
        cause = why_none_fits(knowledge, budget)
        cell = None if isinstance(cause, WrongTotal) else knowledge.grid.cell_at(cause.clue.spot)
        raise NoAnalysis(why_impossible_position(cause, position), cell) from None
