"""One round's page, and what she can change there: whether it counts, its name and its due date."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import enrolment, limits
from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.forms import TitleForm
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.rounds.lifecycle import delete_round
from webapp.classroom.rounds.scoreboard import scores_of
from webapp.classroom.rounds.store import rounds
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.classroom.teacher.forms import DueForm
from webapp.classroom.teacher.needs import rows_of
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.addresses import see_other


@blueprint.route("/rounds/<int:number>", methods=["GET", "POST"])
def one_round(room: Room, number: int) -> ResponseReturnValue:
    """Show its results, in the order of her register. Posting the page's own form renames it."""
    db, round_ = get_db(), numbered_round(room, number)
    form = TitleForm(title=round_.rules.title)
    if form.validate_on_submit():
        with writing_in(room) as (db, room):
            rounds.rename(db, numbered_round(room, number), form.title.data or "")
        return see_other(".one_round", code=room.code, number=number)
    scores, register = scores_of(db, round_), [pupil.id for pupil in pupils.ever_in(db, room)]
    rows = sorted(rows_of(scores), key=lambda row: register.index(row.line.pupil_id))
    return form.page("classroom/teacher/round.html", room=room, scores=scores, rows=rows)


@blueprint.post("/rounds/<int:number>/counts")
def count_round(room: Room, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        rounds.set_counts(db, numbered_round(room, number), "counts" in request.form)
    if "from_lesson" in request.args:
        return see_other(".room", code=room.code)
    return see_other(".one_round", code=room.code, number=number)


@blueprint.get("/rounds/<int:number>/delete")
def ask_to_delete_round(room: Room, number: int) -> str:
    scores = scores_of(get_db(), numbered_round(room, number))
    return render_template("classroom/teacher/delete_round.html", room=room, scores=scores)


@blueprint.post("/rounds/<int:number>/delete")
def remove_round(room: Room, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        if round_ := rounds.numbered(db, room, number):  # Or the form was sent twice.
            delete_round(db, room, round_)
    return see_other(".marks", code=room.code)


@blueprint.route("/rounds/<int:number>/due", methods=["GET", "POST"])
def due_date(room: Room, number: int) -> ResponseReturnValue:
    """Changing when homework is due also opens it again, if it was closed."""
    if not (homework := numbered_round(room, number)).is_homework:
        abort(404)
    form = DueForm(room.calendar, homework)
    if form.validate_on_submit():
        with writing_in(room) as (db, room):
            rounds.set_due(db, homework, form.due_at)
            enrolment.follow_due_date(db, room, homework)
            if room.debrief and room.debrief.round == number:
                rooms.project_debrief(db, room, None)
        return see_other(".one_round", code=room.code, number=number)
    return form.page(
        "classroom/teacher/due.html", room=room, homework=homework, late_days=limits.LATE_DAYS
    )
