"""Who needs the teacher now, and why. Only she sees this."""

import time
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple

from webapp.classroom.kinds import kind_of
from webapp.classroom.marks.mark import Mark, mark_of
from webapp.classroom.rounds.activity import Activity, MoveKind
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.scoreboard import RoundScores
from webapp.words.labels import duration
from webapp.words.language import _

SECONDS_TO_STICK = 60
SECONDS_TO_GO_QUIET = 90


class Trouble(IntEnum):
    """The most pressing first."""

    GUESSING = auto()
    MISSING = auto()
    LEANING_ON_HINTS = auto()
    STUCK = auto()
    QUIET = auto()


class Need(NamedTuple):
    trouble: Trouble
    amount: float  # How many of the recent moves, or how many seconds.
    words: str


class PupilRow(NamedTuple):
    """One pupil's row in the teacher's table of a round."""

    line: RoundLine
    figures: dict[str, str]
    need: Need | None
    mark: Mark


def rows_of(scores: RoundScores) -> list[PupilRow]:
    """Return a row for each pupil: those who need her most first, and the others by rank."""
    round_, rows = scores.round, []
    for line in scores.lines:
        # In class, a pupil whose device has gone to sleep in mid-round is still in the room.
        is_here = line.is_here or (line.took_part and not round_.is_homework)
        need = need_of(line, round_) if is_here and not line.is_withdrawn else None
        figures = kind_of(round_.rules).figures(line.result, line.activity)
        rows.append(PupilRow(line, figures, need, mark_of(line, round_, time.time())))
    return sorted(rows, key=_urgency)


def need_of(line: RoundLine, round_: Round) -> Need | None:
    """Return None for a pupil who is getting on well, or whom she can no longer help."""
    activity = line.activity
    if activity.began is None or not line.can_work_on(round_):
        return None
    recent = activity.recent
    guesses, misses, hints = map(recent.count, (MoveKind.GUESS, MoveKind.MISS, MoveKind.HINT))
    if guesses >= 2:
        return Need(Trouble.GUESSING, guesses, _guessing(activity, guesses))
    last_two_wrong = len(recent) > 1 and set(recent[-2:]) <= {MoveKind.GUESS, MoveKind.MISS}
    if (wrong := guesses + misses) >= 3 or last_two_wrong:
        words = _(
            "Stuck: {count} wrong answers in the last {recent}", count=wrong, recent=len(recent)
        )
        return Need(Trouble.MISSING, wrong, words)
    if hints >= 2:
        words = _("Stuck: {count} hints in the last few moves", count=hints)
        return Need(Trouble.LEANING_ON_HINTS, hints, words)
    silent, idle = round_.seconds_gone - activity.pressed, round_.seconds_gone - activity.advanced
    if silent >= SECONDS_TO_GO_QUIET:
        words = _("Quiet: nothing pressed for {time}", time=duration(silent))
        # At home, a pupil may well stop for the day.
        return None if round_.is_homework else Need(Trouble.QUIET, silent, words)
    if idle >= SECONDS_TO_STICK and activity.pressed > activity.advanced:
        words = _("Stuck: still trying, but nothing opened for {time}", time=duration(idle))
        return Need(Trouble.STUCK, idle, words)
    return None


def _guessing(activity: Activity, guesses: int) -> str:
    gaps = {"count": guesses, "recent": len(activity.recent)}
    if activity.tried:
        return _("Guessing: {count} hasty wrong answers in the last {recent}", **gaps)
    return _("Guessing: {count} needless risks in the last {recent} moves", **gaps)


def _urgency(row: PupilRow) -> tuple[float, float]:
    return (row.need.trouble, -row.need.amount) if row.need else (inf, 0)
