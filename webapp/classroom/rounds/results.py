"""Results and marks, and the ranks and points that they earn."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import StrEnum, auto
from math import inf
from typing import NamedTuple

from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.round import Round
from webapp.game.board import Status


class Result(NamedTuple):
    """How a pupil is doing in a round of any kind. It holds no board, so none can leak."""

    status: Status = Status.PLAYING  # READY is homework that is not begun, and LOST is out.
    score: int = 0  # The higher ranks first, and of two equal finishers the faster.
    seconds: float | None = None  # With penalties, once the pupil is done.
    percent: int = 0  # Of what there was to do.
    # From 0 to 100, whatever the speed and the other pupils. None until the first move or answer,
    # so that a pupil with no mark is absent.
    mark: int | None = None

    @property
    def is_done(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def time(self) -> float | None:
        """The seconds that a finisher took. None for anyone else."""
        return self.seconds if self.status is Status.WON else None


class Outcome(StrEnum):
    """How a pupil's round stands, in a word."""

    FINISHED = auto()
    OUT = auto()
    PLAYING = auto()
    UNFINISHED = auto()
    PLAYED = auto()  # A round that nobody can finish.
    NOT_STARTED = auto()
    ABSENT = auto()


class Excuse(StrEnum):
    """Why a mark is in no mean. These words are stored."""

    BY_TEACHER = "by teacher"
    NOT_IN_CLASS = "not in class"  # When it fell due. It counts if they finish it all the same.


class RoundLine(NamedTuple):
    """One pupil's line in the table of a round."""

    pupil_id: int
    name: str
    result: Result
    activity: Activity
    joined_late: bool = False
    team: int | None = None
    # These are written down when the round ends, and never change after. The absent have neither.
    rank: int | None = None
    points: int | None = None
    excuse: Excuse | None = None
    own_due_at: float | None = None
    is_here: bool = True
    is_withdrawn: bool = False

    @property
    def took_part(self) -> bool:
        return self.result.mark is not None

    @property
    def is_present(self) -> bool:
        """Whether the class's progress counts this pupil, who may not have moved yet."""
        return self.result.is_done or (not self.is_withdrawn and (self.took_part or self.is_here))

    def as_set_for_them(self, round_: Round) -> Round:
        """Return the round with the pupil's own due date, if they were given a later one."""
        return round_.for_one_pupil(self.own_due_at)

    def can_work_on(self, round_: Round) -> bool:
        """Return whether the pupil can still begin, or play on."""
        round_ = self.as_set_for_them(round_)
        has_time = self.activity.seconds_left(round_) != 0
        return round_.is_running and has_time and not self.result.is_done

    def may_review(self, round_: Round) -> bool:
        """Return whether the pupil may see the answers: not while others could use them in time."""
        return not round_.is_running or (round_.is_past_due and not self.can_work_on(round_))

    def was_late_with(self, round_: Round) -> bool:
        """Return whether this is homework that the pupil worked on after it was due."""
        last_worked = round_.started_at + self.activity.advanced
        return self.took_part and last_worked > (self.as_set_for_them(round_).due_at or inf)

    def outcome_in(self, round_: Round) -> Outcome:
        if self.result.is_done:
            return Outcome.FINISHED if self.result.status is Status.WON else Outcome.OUT
        if self.can_work_on(round_):
            return Outcome.PLAYING if self.took_part else Outcome.NOT_STARTED
        if not self.took_part:
            return Outcome.NOT_STARTED if round_.is_homework else Outcome.ABSENT
        return Outcome.UNFINISHED if round_.can_be_finished else Outcome.PLAYED


class StandingLine(NamedTuple):
    """One pupil's line in the table of a day's points. One who was absent all day has no rank."""

    pupil_id: int
    name: str
    rank: int | None
    points: int
    team: int | None
    is_withdrawn: bool


def as_mark(part: int, whole: int) -> int:
    """Return a share out of 100. A half rounds up, as it would in a gradebook."""
    return (200 * part + whole) // (2 * whole)


def ranked(lines: Sequence[RoundLine], round_: Round) -> list[RoundLine]:
    """Return the lines with their ranks and points, best first, and then those of the absent.

    A pupil gets a point for each pupil beaten, except in homework. Equal results share a rank.
    """
    if not round_.is_ranked:
        return list(lines)
    ordered = sorted((line for line in lines if line.took_part), key=_merit)
    merits = [_merit(line) for line in ordered]
    with_ranks = []
    for line, merit in zip(ordered, merits, strict=True):
        ahead, beaten = bisect_left(merits, merit), len(merits) - bisect_right(merits, merit)
        bonus = round_.rewards_finishing and line.result.status is Status.WON
        points = line.points if round_.is_homework else beaten + bonus
        with_ranks.append(line._replace(rank=ahead + 1, points=points))
    return with_ranks + [line._replace(rank=None) for line in lines if not line.took_part]


def _merit(line: RoundLine) -> tuple[int, float]:
    """Return what to sort by."""
    time = line.result.time
    return -line.result.score, inf if time is None else time
