import pytest

from webapp.solver.budget import STRIDE, Budget, OutOfBudget


def test_a_budget_can_be_spent_to_the_last_step_but_no_further():
    budget = Budget(10)
    budget.spend(10)

    with pytest.raises(OutOfBudget):
        budget.spend(1)


def test_progress_is_announced_each_time_a_stride_is_passed():
    announced = []
    budget = Budget(on_progress=announced.append)

    for steps in (STRIDE - 1, 1, 0, 1, 3 * STRIDE, 1):
        budget.spend(steps)

    assert announced == [STRIDE, 4 * STRIDE + 1]
