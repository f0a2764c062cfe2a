import pytest

from webapp.solver.budget import Budget, OutOfBudget


def test_a_budget_can_be_spent_to_the_last_step_but_no_further():
    budget = Budget(10)
    budget.spend(10)
    assert not budget.has_run_out

    with pytest.raises(OutOfBudget):
        budget.spend(1)
    assert budget.has_run_out
