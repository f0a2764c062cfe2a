"""Long solver work takes turns, so that it cannot crowd out everyone's moves."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock

from webapp.solver.budget import Budget
from webapp.web.errors import Refused
from webapp.words.language import _

LONGEST_WAIT = 2  # Seconds.

_slow_lane = Lock()


class Busy(Refused):
    def __init__(self) -> None:
        super().__init__(_("The server is busy with other boards. Try again in a moment."), 503)


@contextmanager
def solver_budget() -> Iterator[Budget]:
    """Quick work never waits. Work that turns out slow raises `Busy` if its turn does not come."""
    with ExitStack() as cleanup:

        def wait_for_turn() -> None:
            if not _slow_lane.acquire(timeout=LONGEST_WAIT):
                raise Busy
            cleanup.callback(_slow_lane.release)

        yield Budget(when_slow=wait_for_turn)
