"""A round, and its clock."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace

from webapp.classroom.limits import LATE_DAYS
from webapp.classroom.rounds.rules import DAY, Rules

# Requests read the clock and the database in any order, so a small step back means nothing.
_CLOCK_SLACK = 5
_SHARE_SHOWN_LIVE = 0.8  # Of a time limit.


@dataclass(frozen=True)
class Round:
    """One race or one set of puzzles, in class or as homework."""

    id: int
    number: int  # Among its room's, from 1.
    rules: Rules
    material: bytes  # What its kind dealt for it.
    can_be_finished: bool  # Or else it goes on until it is ended.
    rewards_finishing: bool  # With one point more.
    is_shared: bool  # Each team has one result, so no pupil has a rank or a mark of their own.
    counts: bool  # Towards the marks. Otherwise it is practice.
    day: int | None  # Which of the room's days of lessons its points count for.
    started_at: float
    due_at: float | None  # Only homework has one. It takes late work after that,
    ends_at: float | None  # until this. A round in class goes on for pupils with extra time.
    added_minutes: int
    seen_at: float  # The latest time that it is known to have reached.
    is_running: bool  # Its end is written down, so setting the clock back cannot reopen it.
    ranked: int | None  # Once it has ended: how many took part,
    present: int | None  # how many were here,
    team_points: Mapping[int, float]  # and each team's mean points.

    @property
    def is_homework(self) -> bool:
        return self.due_at is not None

    @property
    def is_running_in_class(self) -> bool:
        return self.is_running and not self.is_homework

    @property
    def is_open(self) -> bool:
        """Homework that is closed to the class still runs for a pupil who has their own date."""
        return self.is_running and not (self.is_homework and time.time() >= (self.ends_at or 0))

    @property
    def is_ranked(self) -> bool:
        return not (self.rules.is_check or self.is_shared)

    @property
    def is_past_due(self) -> bool:
        return self.due_at is not None and time.time() > self.due_at

    @property
    def seconds_gone(self) -> float:
        return max(time.time(), self.seen_at) - self.started_at

    @property
    def saw_clock_go_back(self) -> bool:
        return self.is_running_in_class and time.time() < self.seen_at - _CLOCK_SLACK

    @property
    def is_frozen(self) -> bool:
        """Whether the projector holds its scores still, until the round has ended.

        It does so before the class's time is up, so that a score which rises afterwards could be
        anyone's, and not only that of a pupil with extra time.
        """
        limit = self.time_limit() if self.is_running_in_class else None
        return limit is not None and self.seconds_gone >= _SHARE_SHOWN_LIVE * limit

    def for_one_pupil(self, own_due_at: float | None) -> "Round":
        """Return the round as it is for a pupil who has this due date of their own, or none."""
        if own_due_at and self.due_at:
            due_at = max(own_due_at, self.due_at)
            ends_at = max(due_at + LATE_DAYS * DAY, self.ends_at or 0)
            return replace(self, due_at=due_at, ends_at=ends_at).for_one_pupil(None)
        return self if self.is_open == self.is_running else replace(self, is_running=False)

    def time_limit(self, extra_time: int = 0) -> float | None:
        """Return the seconds that a pupil has, with their percentage of extra time."""
        if not self.rules.minutes:
            return None
        return 60 * self.rules.minutes * (100 + extra_time) / 100 + 60 * self.added_minutes


def phase_of(latest: Round | None) -> int:
    """Return a number that goes up at each start and each end of a round.

    A page remembers it, to ask later whether it is out of date.
    """
    return 2 * latest.number - latest.is_running if latest else 0
