"""Who needs the teacher now, and why. Only she sees this."""

from enum import IntEnum, auto
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.rounds.activity import Activity, MoveKind
from webapp.classroom.rounds.results import Result, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.scoreboard import RoundScores
from webapp.classroom.rounds.store import results
from webapp.words.language import _
from webapp.words.names import duration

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
    activity: Activity
    figures: dict[str, str]
    need: Need | None
    is_live: bool  # The pupil's clock is running.


def rows_of(db: Connection, scores: RoundScores) -> list[PupilRow]:
    """Return a row for each pupil: those who need her most first, and the others by rank."""
    round_, activities, rows = scores.round, results.activities(db, scores.round), []
    for line in scores.lines:
        activity = activities[line.pupil_id]
        figures = round_.rules.kind.figures(line.result, activity)
        need = need_of(activity, line.result, round_)
        rows.append(PupilRow(line, activity, figures, need, activity.is_on_the_clock(round_)))
    return sorted(rows, key=_urgency)


def need_of(activity: Activity, result: Result, round_: Round) -> Need | None:
    if not round_.is_running:
        return None
    recent = activity.recent
    guesses, misses, hints = map(recent.count, (MoveKind.GUESS, MoveKind.MISS, MoveKind.HINT))
    if guesses >= 2:
        return Need(Trouble.GUESSING, guesses, _guessing(activity, guesses))
    if result.is_done or not activity.is_on_the_clock(round_):
        return None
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
        return None if round_.rules.days else Need(Trouble.QUIET, silent, words)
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
