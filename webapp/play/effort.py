"""Costly work takes turns, so that it can neither crowd out moves nor pile up in memory."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Lock
from typing import TypeVar

from webapp.game.sizes import LEVELS, Size
from webapp.solver.budget import QUICK, Budget
from webapp.web.errors import RequestRefused
from webapp.words.language import _

LONGEST_WAIT = 2  # Seconds.
_BRIEF = QUICK // 4  # Steps. Less work is done sooner than it could be put aside.
_EXPERT_CELLS = LEVELS["expert"].rows * LEVELS["expert"].columns

_Answer = TypeVar("_Answer")
_quick_lane, _slow_lane, _large_board_lane = Lock(), Lock(), Lock()

# A server that answers one request at a time sets this, to learn that it should go on to the next.
step_aside = ContextVar[Callable[[], None]]("step_aside", default=lambda: None)


class Busy(RequestRefused):
    def __init__(self) -> None:
        super().__init__(_("The server is busy with other boards. Try again in a moment."), 503)


class _Slow(Exception):
    pass


def run_solver(work: Callable[[Budget], _Answer]) -> _Answer:
    """Work that turns out slow starts afresh in a lane of its own, where it delays no quick work.

    Raise `Busy` if its turn does not come.
    """
    with suppress(_Slow), _turn_in(_quick_lane):
        return work(Budget(on_progress=_stop_if_slow))
    with _turn_in(_slow_lane):
        return work(Budget(on_progress=lambda _spent: _give_way()))


def draw_in_turn(size: Size, rows: Iterator[_Answer]) -> list[_Answer]:
    """The largest page takes a megabyte to make, so a worker makes one large page at a time."""
    if size.rows * size.columns <= _EXPERT_CELLS:
        return list(rows)
    _give_way()
    with _large_board_lane:
        finished = []
        for row in rows:
            finished.append(row)
            _give_way()
        return finished


@contextmanager
def _turn_in(lane: Lock) -> Iterator[None]:
    if lane.locked():
        _give_way()
    if not lane.acquire(timeout=LONGEST_WAIT):
        raise Busy
    try:
        yield
    finally:
        lane.release()


def _stop_if_slow(spent: int) -> None:
    if spent > QUICK:
        raise _Slow
    if spent > _BRIEF:
        _give_way()


def _give_way() -> None:
    step_aside.get()()
    # Otherwise a move would wait 5 ms for the interpreter after each of its reads and writes.
    time.sleep(0)
