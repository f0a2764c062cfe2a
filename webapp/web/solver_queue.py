"""Running the solver for a request, so that hard positions cannot crowd out other players."""

from collections.abc import Callable
from contextlib import suppress
from threading import Semaphore
from typing import TypeVar

from webapp.solver.budget import QUICK, Budget, OutOfBudget
from webapp.web.errors import RequestRefused
from webapp.words.language import _

LONGEST_WAIT = 2  # Seconds.

_Answer = TypeVar("_Answer")
# Threads share one interpreter, so two slow jobs at once would only slow every move down.
_slow_jobs = Semaphore(1)


class Busy(RequestRefused):
    def __init__(self) -> None:
        super().__init__(_("The server is busy with other boards. Try again in a moment."), 503)


def run_solver(work: Callable[[Budget], _Answer]) -> _Answer:
    """Return the result of `work`, which may be called twice.

    Nearly all work fits a small budget, and never waits. The rest waits for its turn, and starts
    again with the full budget. Raise `Busy` if that turn does not come.
    """
    small = Budget(QUICK)
    with suppress(OutOfBudget):
        answer = work(small)
        if not small.has_run_out:
            return answer
    if not _slow_jobs.acquire(timeout=LONGEST_WAIT):
        raise Busy
    try:
        return work(Budget())
    finally:
        _slow_jobs.release()
