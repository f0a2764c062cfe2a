"""One pupil's mark in one round, and the mean. Every page and download asks here, so all agree."""

from collections.abc import Iterable
from enum import StrEnum, auto
from math import inf
from typing import NamedTuple

from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Excuse, RoundLine, as_mark
from webapp.classroom.rounds.round import Round
from webapp.words.language import _


class NoMark(StrEnum):
    """What stands in place of a number. Only `MISSING` is in the mean, as 0."""

    ABSENT = auto()
    OPEN = auto()
    MISSING = auto()
    EXCUSED = auto()
    NOT_IN_CLASS = auto()

    @property
    def words(self) -> str:
        names = _("absent"), _("in progress"), _("missing"), _("excused"), _("not in the class")
        return dict(zip(NoMark, names, strict=True))[self]


class Mark(NamedTuple):
    value: int | NoMark
    is_late: bool = False

    @property
    def is_a_number(self) -> bool:
        return isinstance(self.value, int)

    @property
    def shown(self) -> int | str:
        return self.value.words if isinstance(self.value, NoMark) else self.value

    def for_programs(self, round_: Round) -> int | str:
        """Return it as the page contract has it, which has no word for not being in the class."""
        if self.value is NoMark.NOT_IN_CLASS:
            return NoMark.EXCUSED if round_.is_homework else NoMark.ABSENT
        return self.value


class Work(NamedTuple):
    """As much of a `RoundLine` as its mark depends on. A year's lines would be slow to build."""

    mark: int | None
    is_done: bool
    began: float | None
    advanced: float
    extra_time: int
    excuse: str | None
    own_due_at: float | None


def mark_of(line: RoundLine | None, round_: Round, now: float) -> Mark:
    if line is None:
        return mark_for(None, round_, now)
    result, done = line.result, line.activity
    times = done.began, done.advanced, done.extra_time
    return mark_for(
        Work(result.mark, result.is_done, *times, line.excuse, line.own_due_at), round_, now
    )


def mark_for(work: Work | None, round_: Round, now: float) -> Mark:
    if work is None or (work.excuse == Excuse.NOT_IN_CLASS and not work.is_done):
        return Mark(NoMark.NOT_IN_CLASS)
    if work.excuse == Excuse.BY_TEACHER:
        return Mark(NoMark.EXCUSED)
    if round_.is_running or work.own_due_at:
        round_ = round_.for_one_pupil(work.own_due_at)
    due_at = round_.due_at or inf
    if round_.is_running and now <= due_at and not work.is_done:
        clock = Activity(began=work.began, extra_time=work.extra_time)
        if clock.seconds_left(round_) != 0:
            return Mark(NoMark.OPEN)
    if work.mark is not None:
        return Mark(work.mark, round_.started_at + work.advanced > due_at)
    if not round_.is_homework:
        return Mark(NoMark.ABSENT)
    return Mark(NoMark.MISSING if work.began is None else 0)


def mean_of(marks: Iterable[Mark]) -> int | None:
    counted = [
        value if isinstance(value, int) else 0
        for value, _is_late in marks
        if isinstance(value, int) or value is NoMark.MISSING
    ]
    return as_mark(sum(counted), 100 * len(counted)) if counted else None
