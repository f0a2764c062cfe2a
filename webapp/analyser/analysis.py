"""Exact odds and the coach's next step, for a position that came from outside."""

from functools import partial
from typing import NamedTuple

from webapp.board_page.advice import Advice, hint_on, risks_by_cell
from webapp.board_page.cells import Drawing, draw, marks_of
from webapp.game.grid import Cell
from webapp.game.position import FLAG, HIT, Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.layouts import WrongTotal, why_none_fits
from webapp.solver.odds import Impossible, Odds, solve
from webapp.web.solver_queue import run_solver
from webapp.words.hints import Explanation
from webapp.words.language import _
from webapp.words.positions import too_tangled, why_impossible_position


class NoAnalysis(Exception):
    """Why there is nothing to analyse. The message is already translated."""

    def __init__(self, reason: str, at_fault: Cell | None = None) -> None:
        super().__init__(reason)
        self.at_fault = at_fault  # The number that cannot be met, if one is to blame.


class Analysis(NamedTuple):
    drawing: Drawing
    coach: Explanation | None
    position: Position
    odds: Odds

    @property
    def has_hit(self) -> bool:
        return bool(self.position.showing(HIT))


def checked_odds(position: Position) -> Odds:
    """Return a position's odds, or raise `NoAnalysis`."""
    try:
        return run_solver(partial(_odds, position))
    except OutOfBudget:
        raise NoAnalysis(too_tangled()) from None


def analysis_of(position: Position) -> Analysis:
    odds = checked_odds(position)
    if position.is_untouched:
        advice = Advice(Explanation(_("Nothing is open yet, so every cell has the same risk.")))
    elif odds.safe or odds.risky or odds.mines & ~position.showing(FLAG):
        advice = hint_on(position)
    else:
        advice = Advice(Explanation(_("The board is clear.")))
    marks = marks_of(advice._replace(risks=risks_by_cell(odds, position)))
    return Analysis(draw(position, marks), advice.words, position, odds)


def _odds(position: Position, budget: Budget) -> Odds:
    knowledge = knowledge_of(position)
    try:
        return solve(knowledge, budget)
    except Impossible:
        cause = why_none_fits(knowledge, budget)
        cell = None if isinstance(cause, WrongTotal) else knowledge.grid.cell_at(cause.clue.spot)
        raise NoAnalysis(why_impossible_position(cause, position), cell) from None
