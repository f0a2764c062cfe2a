from queue import SimpleQueue
from threading import Barrier, Event, get_ident

import pytest

from webapp.game.sizes import Size
from webapp.play import effort
from webapp.server import relay
from webapp.solver.budget import QUICK


def run(*jobs):
    relay.Relay(iter(jobs)).run()


@pytest.fixture
def _patient(monkeypatch):
    """No job is handed over merely for the time that it takes."""
    monkeypatch.setattr(relay.Relay, "_hand_over", _unless_timed_out(relay.Relay._hand_over))


def _unless_timed_out(hand_over):
    timer = get_ident()
    return lambda self, turn: get_ident() == timer or hand_over(self, turn)


@pytest.mark.usefixtures("_patient")
def test_quick_jobs_run_in_order_on_one_thread_even_with_a_little_solving():
    done = []

    def job(number):
        return lambda: done.append((number, effort.run_solver(solve)))

    def solve(budget):
        budget.spend(1000)
        return get_ident()

    run(*map(job, range(20)))

    assert done == [(number, done[0][1]) for number in range(20)]


def test_a_job_that_waits_holds_nobody_up_for_good():
    all_running, arrivals = Barrier(4), SimpleQueue()

    run(*[lambda: arrivals.put(all_running.wait(10))] * 4)

    assert sorted(arrivals.get(timeout=10) for _ in range(4)) == [0, 1, 2, 3]


@pytest.mark.usefixtures("_patient")
@pytest.mark.parametrize("work", ["solving", "drawing"])
def test_costly_work_lets_the_next_job_by_at_once(work):
    next_ran, saw_it, finished = Event(), [], Event()

    def solve(budget):
        budget.spend(QUICK // 2)
        saw_it.append(next_ran.wait(10))

    def rows():
        yield saw_it.append(next_ran.wait(10))

    def costly():
        effort.run_solver(solve) if work == "solving" else effort.draw_in_turn(
            Size(50, 50, 9), rows()
        )
        finished.set()

    run(costly, next_ran.set)

    assert finished.wait(10)
    assert saw_it == [True]


def test_a_failure_ends_the_run_so_that_the_worker_is_replaced():
    with pytest.raises(ZeroDivisionError):
        run(lambda: 1 / 0)
