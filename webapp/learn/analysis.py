"""Exact odds and the coach's next step, for a position that came from outside."""

from functools import partial
from typing import NamedTuple

from webapp.game.position import FLAG, HIT, Position
from webapp.play.cells import Drawing, draw, marks_of
from webapp.play.coach import Advice, hint_on, risks_by_cell
from webapp.play.effort import run_solver
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.layouts import why_none_fits
from webapp.solver.odds import Impossible, Odds, solve
from webapp.words.coach import Explanation
from webapp.words.language import _
from webapp.words.positions import why_impossible_position


class NoAnalysis(Exception):
    """Why there is nothing to analyse. The message is already translated."""


class Analysis(NamedTuple):
    drawing: Drawing
    coach: Explanation | None
    has_hit: bool


def checked_odds(position: Position) -> Odds:
    """Return a position's odds, or raise `NoAnalysis`."""
    try:
        return run_solver(partial(_odds, position))
    except OutOfBudget:
        reason = _(
            "That position is too tangled to work out within the server's limit. Many scattered "
            "numbers cause this."
        )
        raise NoAnalysis(reason) from None


def analysis_of(position: Position) -> Analysis:
    odds = checked_odds(position)
    if position.is_untouched:
        advice = Advice(Explanation(_("Nothing is open yet, so every cell has the same risk.")))
    elif odds.safe or odds.risky or odds.mines & ~position.showing(FLAG):
        advice = hint_on(position)
    else:
        advice = Advice(Explanation(_("The board is clear.")))
    marks = marks_of(Advice(hints=advice.hints, risks=risks_by_cell(odds, position)))
    return Analysis(draw(position, marks), advice.words, bool(position.showing(HIT)))


def _odds(position: Position, budget: Budget) -> Odds:
    knowledge = knowledge_of(position)
    try:
        return solve(knowledge, budget)
    except Impossible:
        cause = why_none_fits(knowledge, budget)
        raise NoAnalysis(why_impossible_position(cause, position)) from None
