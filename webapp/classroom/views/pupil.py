"""A pupil's one address, which shows the lobby, then the board or the puzzles, then the result."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson
from webapp.classroom.forms import NameForm
from webapp.classroom.names import BadName
from webapp.classroom.room import Pupil
from webapp.classroom.rules import Kind
from webapp.classroom.scoreboard import scoreboard_of
from webapp.classroom.store import pupils, results
from webapp.classroom.store.database import Overtaken
from webapp.classroom.views import puzzles, race, voting
from webapp.classroom.views.access import NoSeat, Visit, as_pupil, database
from webapp.classroom.views.seats import Page, back_to_seat, seat_of, whose, why_not_played
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")

_PAGES = {Kind.RACE: race.page, Kind.PUZZLES: puzzles.page}
_PRESSES = {Kind.RACE: race.press, Kind.PUZZLES: puzzles.press}


@blueprint.app_errorhandler(NoSeat)
def _no_seat(error: NoSeat) -> ResponseReturnValue:
    return render_template("classroom/no_seat.html", reason=str(error)), error.status


@blueprint.get("")
def room(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().reading) as (visit, pupil):
        page = (
            ("answered" in request.args and puzzles.answer_page(visit, pupil))
            or _playing_page(visit, pupil)
            or voting.page(visit, pupil)
            or _waiting_page(visit, pupil)
        )
    return page()


@blueprint.post("")
def play(code: str) -> ResponseReturnValue:
    while True:
        with as_pupil(code, database().reading) as (visit, pupil):
            press = _press(visit, pupil)
        with suppress(Overtaken):
            return press()


@blueprint.post("/begin")
def begin(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().writing) as (visit, pupil):
        note, round_ = None, visit.latest
        if round_:
            work = results.work_of(visit.db, round_, pupil)
            if not (note := why_not_played(round_, pupil, work, visit.now)):
                lesson.begin_homework(visit.db, round_, pupil, visit.now)
    return back_to_seat(visit, note)


@blueprint.route("/name", methods=["GET", "POST"])
def name(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().reading) as (visit, pupil):
        if visit.room.made_up_names or pupil.name_fixed:
            raise RequestRefused(_("Only your teacher can change your name."), 403)
        seat = seat_of(visit, pupil)
    form = NameForm(name=pupil.name)
    if form.validate_on_submit():
        try:
            with as_pupil(code, database().erasing) as (visit, pupil):
                pupils.rename(visit.db, visit.room, pupil, form.name.data or "", by_teacher=False)
            return see_other(".room", code=code)
        except BadName as error:
            form.refuse("name", str(error))
    return form.page("classroom/name.html", seat=seat)


def _playing_page(visit: Visit, pupil: Pupil) -> Page | None:
    if not (round_ := visit.latest) or not round_.is_running:
        return None
    work = results.work_of(visit.db, round_, pupil)
    if work.began is None:
        return partial(
            render_template,
            "classroom/homework.html",
            seat=seat_of(visit, pupil),
            round=round_,
            now=visit.now,
            whose=whose(round_, pupil),
            address=public_url("join.join", picked=visit.room.address),
        )
    if not work.is_on_the_clock(round_, visit.now):
        return None
    return _PAGES[round_.rules.kind](visit, round_, pupil, work)


def _press(visit: Visit, pupil: Pupil) -> Page:
    if not (round_ := visit.latest):
        return partial(back_to_seat, visit)
    work = results.work_of(visit.db, round_, pupil)
    note = why_not_played(round_, pupil, work, visit.now)
    if note or work.began is None:
        return partial(back_to_seat, visit, note)
    return _PRESSES[round_.rules.kind](visit, round_, pupil, work)


def _waiting_page(visit: Visit, pupil: Pupil) -> Page:
    scoreboard = scoreboard_of(*visit)
    line = scoreboard.latest.line_of(pupil.id) if scoreboard.latest else None
    return partial(
        render_template,
        "classroom/result.html" if line else "classroom/lobby.html",
        seat=seat_of(visit, pupil),
        room=visit.room,
        scoreboard=scoreboard,
        line=line,
        standing=scoreboard.standing_of(pupil.id),
        now=visit.now,
    )
