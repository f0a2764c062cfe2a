"""One thread does all the work, until a job is slow. Then another carries on in its place.

Threads that work at once pass the interpreter round at every read, write and SQLite call. That
costs a busy worker a third of its time, and leaves the write lock with a thread that is waiting.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Event, Lock
from typing import TypeAlias

from webapp.play import effort

LONGEST_TURN = 0.025  # Seconds. Several times what a move takes.
_LONGEST_PAUSE = 0.01  # For a slow job, each time that it steps aside.

Job: TypeAlias = Callable[[], None]


class Relay:
    def __init__(self, jobs: Iterator[Job], threads: int) -> None:
        """Only one thread at a time draws from `jobs`."""
        self._jobs = jobs
        self._pool = ThreadPoolExecutor(threads)
        self._lock = Lock()
        self._turn: Event | None = None  # The end of the job that holds up all others.
        self._has_begun = Event()
        self._last_leg: Future[bool] | None = None

    def run(self) -> None:
        """Until the jobs run out, or one raises."""
        self._start_leg()
        while not self._last_leg:
            # With no timeout, Ctrl-C would not get through on Windows.
            if self._has_begun.wait(timeout=0.5):
                self._has_begun.clear()
                turn = self._turn
                time.sleep(LONGEST_TURN)
                self._hand_over(turn)
        self._last_leg.result()

    def _start_leg(self) -> None:
        def note_if_last(leg: Future[bool]) -> None:
            if leg.exception() or not leg.result():
                self._last_leg = leg

        with suppress(RuntimeError):  # The process is ending.
            self._pool.submit(self._leg).add_done_callback(note_if_last)

    def _leg(self) -> bool:
        """Whether it ended by handing over."""
        for job in self._jobs:
            turn = self._turn = Event()
            self._has_begun.set()
            effort.step_aside.set(partial(self._step_aside, turn))
            job()
            with self._lock:
                if self._turn is not turn:
                    return True
                self._turn = None
            turn.set()
        return False

    def _step_aside(self, turn: Event) -> None:
        self._hand_over(turn)
        if quick := self._turn:
            quick.wait(_LONGEST_PAUSE)

    def _hand_over(self, turn: Event | None) -> None:
        with self._lock:
            if turn and self._turn is turn:
                self._turn = None
                self._start_leg()
