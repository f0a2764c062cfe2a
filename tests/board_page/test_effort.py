from contextlib import suppress

import pytest

from webapp.solver.budget import LIMIT, QUICK, OutOfBudget
from webapp.web.solver_queue import run_solver


def test_work_that_makes_do_with_a_small_budget_is_still_given_the_full_one():
    def work(budget):
        with suppress(OutOfBudget):
            budget.spend(QUICK + 1)
            return "exact"
        return "rough"

    assert run_solver(work) == "exact"


def test_work_that_runs_out_leaves_its_turn_to_the_next():
    for _ in range(2):
        with pytest.raises(OutOfBudget):
            run_solver(lambda budget: budget.spend(LIMIT + 1))
