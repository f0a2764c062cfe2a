"""One thread does all the work, until a job is slow. Then another carries on in its place.

Threads that work at once pass the interpreter round at every read, write and SQLite call. That
costs a busy worker a third of its time, and leaves the write lock with a thread that is waiting.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event, Lock
from typing import TypeAlias

from webapp.play import effort

LONGEST_TURN = 0.025  # Seconds. Several times what a move takes.

Job: TypeAlias = Callable[[], None]


class Relay:
    def __init__(self, jobs: Iterator[Job], threads: int) -> None:
        """Only one thread at a time draws from `jobs`."""
        self._jobs = jobs
        self._pool = ThreadPoolExecutor(threads)
        self._lock = Lock()
        self._turn: object = None  # Stands for the job that holds up all others.
        self._has_begun = Event()
        self._leader = self._pool.submit(self._lead)

    def keep_going(self) -> None:
        """Until the jobs run out."""
        while not self._leader.done():
            # With no timeout, Ctrl-C would not get through on Windows.
            if self._has_begun.wait(timeout=0.5):
                self._has_begun.clear()
                turn = self._turn
                time.sleep(LONGEST_TURN)
                self._hand_over(turn)
        self._leader.result()

    def _lead(self) -> None:
        for job in self._jobs:
            turn = self._turn = object()
            self._has_begun.set()
            effort.step_aside.set(partial(self._hand_over, turn))
            job()
            with self._lock:
                if self._turn is not turn:
                    return
                self._turn = None

    def _hand_over(self, turn: object) -> None:
        with self._lock:
            if turn and self._turn is turn:
                self._turn = None
                self._leader = self._pool.submit(self._lead)
