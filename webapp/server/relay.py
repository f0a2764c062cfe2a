"""One thread does all the work, until a job is slow. Then another carries on in its place.

Threads that work at once pass the interpreter round at every read, write and SQLite call. That
costs a busy worker a third of its time, and leaves the write lock with a thread that is waiting.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from threading import Event, Lock, Thread
from typing import TypeAlias

from webapp.play import effort

_PATIENCE = 0.025  # Seconds, and several moves. A job is found slow within twice this.
_LONGEST_PAUSE = 0.01  # For a slow job, each time that it steps aside.

Job: TypeAlias = Callable[[], None]


class Relay:
    def __init__(self, jobs: Iterator[Job]) -> None:
        """Only one thread at a time draws from `jobs`."""
        self._jobs = jobs
        self._lock = Lock()
        self._turn: Event | None = None  # The end of the job that holds up all others.
        self._has_begun = Event()
        self._outcome = Future[None]()

    def run(self) -> None:
        """Until the jobs run out, or one raises. Slow ones may still be running."""
        self._start_leg()
        while not self._outcome.done():
            # With no timeout, Ctrl-C would not get through on Windows.
            if self._has_begun.wait(timeout=0.5):
                self._has_begun.clear()
                turn = self._turn
                time.sleep(_PATIENCE)
                self._hand_over(turn)
        self._outcome.result()

    def _start_leg(self) -> None:
        # A daemon, so that a job that is stuck cannot keep the process from ending.
        Thread(target=self._leg, daemon=True).start()

    def _leg(self) -> None:
        try:
            if all(map(self._kept_turn_through, self._jobs)):
                self._outcome.set_result(None)
        except BaseException as error:
            self._outcome.set_exception(error)

    def _kept_turn_through(self, job: Job) -> bool:
        turn = self._turn = Event()
        self._has_begun.set()
        effort.step_aside.set(partial(self._step_aside, turn))
        job()
        with self._lock:
            if self._turn is not turn:
                return False
            self._turn = None
        turn.set()
        return True

    def _step_aside(self, turn: Event) -> None:
        self._hand_over(turn)
        if quick := self._turn:
            quick.wait(_LONGEST_PAUSE)

    def _hand_over(self, turn: Event | None) -> None:
        with self._lock:
            if turn and self._turn is turn:
                self._turn = None
                try:
                    self._start_leg()
                except RuntimeError:  # There is no thread to be had.
                    self._turn = turn
