"""What every page of a pupil's needs, to say whose it is and to follow the lesson."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom.room import Pupil, Round, phase_of
from webapp.classroom.store import results
from webapp.classroom.views.access import Visit
from webapp.classroom.views.notes import Note, note_in_address
from webapp.classroom.work import Work
from webapp.web.addresses import see_other

# Drawing a page can take the solver, so it waits until the transaction has ended.
Page: TypeAlias = Callable[[], ResponseReturnValue]

TIME_UP = "time-up"


class Seat(NamedTuple):
    code: str
    pupil: Pupil
    phase: int
    cue: str
    note: str


def seat_of(visit: Visit, pupil: Pupil, about: Round | None = None) -> Seat:
    """A page that is `about` one round is out of date while a later one runs."""
    is_behind = about and visit.latest and visit.latest.is_running
    phase = phase_of(about if is_behind else visit.latest)
    # A page about an earlier round does not show the debrief's question, so it must lead to it.
    cue = "" if about and visit.room.asking else cue_for(visit, pupil)
    return Seat(visit.room.code, pupil, phase, cue, note_in_address(visit.room, phase))


def cue_for(visit: Visit, pupil: Pupil) -> str:
    """It changes when a pupil's page does, between a round's start and end or after them."""
    round_ = visit.latest
    if asking := visit.room.asking:
        return f"{asking.round}-{asking.poll}-{min(asking.steps, 1)}"
    if round_ and round_.is_running and round_.rules.days and round_.rules.minutes:
        left = results.work_of(visit.db, round_, pupil).seconds_left(round_, visit.now)
        return TIME_UP if left == 0 else ""
    return ""


def whose(round_: Round, pupil: Pupil) -> dict[str, Any]:
    """It goes with every press."""
    return {"round": round_.number, "seat": pupil.id}


def is_anothers(pupil: Pupil) -> bool:
    return request.args.get("seat", pupil.id, int) != pupil.id


def why_not_played(round_: Round, pupil: Pupil, work: Work, now: float) -> Note | None:
    """A phone that slept, or a tab that another pupil left, may send a move for another board."""
    if not round_.is_running or request.args.get("round", round_.number, int) != round_.number:
        return Note.TOO_LATE
    if is_anothers(pupil):
        return Note.OTHER_SEAT
    return Note.TIME_UP if work.seconds_left(round_, now) == 0 else None


def back_to_seat(visit: Visit, note: Note | None = None, **query: Any) -> ResponseReturnValue:
    noted = note.query(visit.room, phase_of(visit.latest)) if note else {}
    return see_other("pupil.room", code=visit.room.code, **query, **noted)
