"""The work behind one pupil's mark, and her ways to put that mark right."""

import time

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.classroom import enrolment, limits
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.marks.mark import mark_of
from webapp.classroom.new_round import enter_again
from webapp.classroom.rooms.access import pupil_in
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.results import Excuse, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.classroom.teacher.forms import DueForm
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_ONE_MARK = "/pupils/<int:pupil_id>/rounds/<int:number>"


@blueprint.route(_ONE_MARK, methods=["GET", "POST"])
def work(room: Room, pupil_id: int, number: int) -> ResponseReturnValue:
    """Show the work. Posting the page's own form gives this pupil a later date for homework."""
    pupil, round_, line = _entry(room, pupil_id, number)
    form = DueForm(room.calendar, round_, earliest=round_.due_at, due_at=line.own_due_at)
    if round_.is_homework and form.validate_on_submit():
        with writing_in(room) as (db, room):
            _give_until(room, round_, pupil, form.due_at)
            enrolment.follow_due_date(db, room, round_)
        return see_other(".work", code=room.code, pupil_id=pupil_id, number=number)
    return form.page(
        "classroom/teacher/work.html",
        room=room,
        pupil=pupil,
        round=line.as_set_for_them(round_),
        line=line,
        mark=mark_of(line, round_, time.time()),
        work=Markup(kind_of(round_.rules).review(get_db(), round_, pupil, line, for_teacher=True)),
    )


@blueprint.post(f"{_ONE_MARK}/excuse")
def excuse(room: Room, pupil_id: int, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        pupil, round_, _line = _entry(room, pupil_id, number)
        results.set_excuse(
            db, round_, pupil, Excuse.BY_TEACHER if "excuse" in request.form else None
        )
    return see_other(".work", code=room.code, pupil_id=pupil_id, number=number)


@blueprint.get(f"{_ONE_MARK}/again")
def ask_to_allow_another_go(room: Room, pupil_id: int, number: int) -> str:
    pupil, round_, line = _entry(room, pupil_id, number)
    return render_template(
        "classroom/teacher/another_go.html", room=room, pupil=pupil, round=round_, line=line
    )


@blueprint.post(f"{_ONE_MARK}/again")
def allow_another_go(room: Room, pupil_id: int, number: int) -> ResponseReturnValue:
    """The form names the go that it erases, so sending it again later erases no other."""
    with writing_in(room) as (db, room):
        pupil, homework, line = _entry(room, pupil_id, number)
        if not homework.is_homework:
            abort(404)
        if line.activity.began is not None and request.form.get("began") == str(
            line.activity.began
        ):
            enter_again(db, homework, pupil, line)
            theirs = line.as_set_for_them(homework)
            if theirs.is_past_due or not theirs.is_running:
                _give_until(room, homework, pupil, room.calendar.due_in(limits.USUAL_HOMEWORK))
            elif line.own_due_at:
                _give_until(room, homework, pupil, line.own_due_at)
            enrolment.follow_due_date(db, room, homework)
    return see_other(".work", code=room.code, pupil_id=pupil_id, number=number)


def _entry(room: Room, pupil_id: int, number: int) -> tuple[Pupil, Round, RoundLine]:
    pupil, round_ = pupil_in(room, pupil_id), numbered_round(room, number)
    if not (line := results.of_pupil(get_db(), round_, pupil)):
        raise RequestRefused(_("That pupil was not in the class for that round."), 404)
    return pupil, round_, line


def _give_until(room: Room, homework: Round, pupil: Pupil, due_at: float) -> None:
    db = get_db()
    results.set_own_due(db, homework, pupil, due_at)
    rounds.reopen(db, homework)
    if room.debrief and room.debrief.round == homework.number:
        rooms.project_debrief(db, room, None)
