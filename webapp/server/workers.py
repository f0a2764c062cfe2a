"""Worker processes: starting them, replacing them and stopping them."""

import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from threading import Thread

_ORDERS = (signal.SIGINT, signal.SIGTERM)
_SECONDS_TO_FINISH = 3
_SECONDS_BEFORE_REPLACING = 0.2  # A worker that cannot start must not take a whole processor.

_log = logging.getLogger(__name__)


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl-C or SIGTERM ends the block quietly, here and in the workers that it forks."""
    for order in _ORDERS:
        signal.signal(order, _stop)
    with suppress(KeyboardInterrupt):
        yield


def keep_running(work: Callable[[], None], count: int) -> None:
    """Do `work` in `count` forked processes, until an exception comes."""
    fork = multiprocessing.get_context("fork")
    try:
        while True:
            for _ in range(count - len(fork.active_children())):
                with _orders_held():
                    fork.Process(target=_work_while_parent_lives, args=[work]).start()
            if len(workers := fork.active_children()) == count:
                wait([worker.sentinel for worker in workers])
            _log.warning("A worker has ended, and another takes its place.")
            time.sleep(_SECONDS_BEFORE_REPLACING)
    finally:
        _stop_workers()


@contextmanager
def _orders_held() -> Iterator[None]:
    """Python ignores an exception in a hook that a fork runs, so the order would be lost."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _ORDERS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _ORDERS)


def _stop(_order: int, _frame: object) -> None:
    # Ctrl-C reaches a worker twice: from the terminal, and as its parent's SIGTERM.
    for order in _ORDERS:
        signal.signal(order, lambda _order, _frame: None)
    raise KeyboardInterrupt


def _work_while_parent_lives(work: Callable[[], None]) -> None:
    with suppress(KeyboardInterrupt):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _ORDERS)
        Thread(target=_stop_after_parent, daemon=True).start()
        work()


def _stop_after_parent() -> None:
    """An orphan would keep the port, and the next start would fail."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _stop_workers() -> None:
    workers, deadline = multiprocessing.active_children(), time.monotonic() + _SECONDS_TO_FINISH
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(max(deadline - time.monotonic(), 0))
        worker.kill()
