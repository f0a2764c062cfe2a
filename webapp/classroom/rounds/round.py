"""A round, and its clock."""

import time
from dataclasses import dataclass

from webapp.classroom.rounds.rules import Rules

# Requests read the clock and the database in any order, so a small step back means nothing.
_CLOCK_SLACK = 5


@dataclass(frozen=True)
class Round:
    id: int
    number: int  # Among its room's, from 1.
    rules: Rules
    material: bytes  # What its kind dealt for it.
    started_at: float
    ends_at: float | None
    seen_at: float  # The latest time that it is known to have reached.
    is_running: bool  # Its end is written down, so setting the clock back cannot reopen it.

    @property
    def seconds_gone(self) -> float:
        return max(time.time(), self.seen_at) - self.started_at

    @property
    def is_overdue(self) -> bool:
        return self.is_running and self.ends_at is not None and time.time() >= self.ends_at

    @property
    def saw_clock_go_back(self) -> bool:
        return self.is_running and time.time() < self.seen_at - _CLOCK_SLACK


def phase_of(latest: Round | None) -> int:
    """Return a number that goes up at each start and each end of a round.

    A page remembers it, to ask later whether it is out of date.
    """
    return 2 * latest.number - latest.is_running if latest else 0
