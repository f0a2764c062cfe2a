import pytest

from webapp.solver.budget import QUICK, Budget, OutOfBudget


def test_a_budget_can_be_spent_to_the_last_step_but_no_further():
    budget = Budget(10)
    budget.spend(10)

    with pytest.raises(OutOfBudget):
        budget.spend(1)


def test_slow_work_is_announced_once():
    announced = []
    budget = Budget(when_slow=lambda: announced.append(budget.spent))

    for steps in (QUICK, 1, QUICK):
        budget.spend(steps)

    assert announced == [QUICK + 1]
