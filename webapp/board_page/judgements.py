"""Judging many moves, within one allowance of solver work."""

from collections.abc import Iterable
from functools import partial

from webapp.game.board import Board
from webapp.game.grid import Cells
from webapp.solver.budget import Budget
from webapp.solver.judging import Judgement, judge, judged_at_a_glance
from webapp.web.solver_queue import run_solver


def judge_all(moves: Iterable[tuple[Board, Cells]], steps: int) -> list[Judgement]:
    """Return a judgement for each move, given as the board before it and the cells it risked.

    Once the solver has spent `steps`, the moves that need it are judged `UNKNOWN`.
    """
    judgements = []
    for before, risked in moves:
        judgement = judged_at_a_glance(before, risked)
        if judgement is None and steps > 0:
            judgement, spent = run_solver(partial(_judgement_and_cost, before, risked))
            steps -= spent
        judgements.append(judgement or Judgement.UNKNOWN)
    return judgements


def _judgement_and_cost(before: Board, risked: Cells, budget: Budget) -> tuple[Judgement, int]:
    return judge(before, risked, budget), budget.spent
