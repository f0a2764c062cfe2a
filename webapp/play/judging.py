"""Judging many moves, within one allowance of solver work."""

from collections.abc import Iterable
from functools import partial

from webapp.game.board import Board
from webapp.game.grid import Cells
from webapp.play.effort import run_solver
from webapp.solver.budget import Budget
from webapp.solver.judging import Judgement, judge, judged_at_a_glance


def judge_all(moves: Iterable[tuple[Board, Cells]], steps: int) -> list[Judgement]:
    """Each is a board and the cells risked on it. Once `steps` are spent, hard ones are unknown."""

    def counting_steps(before: Board, risked: Cells, budget: Budget) -> Judgement:
        nonlocal steps
        judgement = judge(before, risked, budget)
        steps -= budget.spent
        return judgement

    return [
        judged_at_a_glance(*move)
        or (run_solver(partial(counting_steps, *move)) if steps > 0 else Judgement.UNKNOWN)
        for move in moves
    ]
