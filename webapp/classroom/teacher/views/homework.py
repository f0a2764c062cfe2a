"""Changing when homework is due. That also opens it again if it was closed."""

from datetime import timedelta

from flask import abort, request
from flask.typing import ResponseReturnValue

from webapp.classroom import limits
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.store import rounds
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.classroom.teacher.forms import DueForm
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.addresses import see_other
from webapp.words.language import _


@blueprint.route("/rounds/<int:number>/due", methods=["GET", "POST"])
def due_date(room: Room, number: int) -> ResponseReturnValue:
    homework, calendar = numbered_round(room, number), room.calendar
    if homework.due_at is None:
        abort(404)
    first = calendar.day_of(homework.started_at)
    last = calendar.today + timedelta(limits.LONGEST_HOMEWORK)
    form = DueForm(due=calendar.day_of(homework.due_at))
    if form.validate_on_submit() and form.due.data and first <= form.due.data <= last:
        with writing_in(room) as (db, room):
            rounds.set_due(db, homework, calendar.end_of(form.due.data))
            if room.debrief and room.debrief.round == number:
                rooms.project_debrief(db, room, None)
        return see_other("teacher.one_round", code=room.code, number=number)
    if request.method == "POST":
        form.refuse("due", _("Give a date from {first} to {last}.", first=first, last=last))
    return form.page(
        "classroom/teacher/due.html",
        room=room,
        homework=homework,
        first=first,
        last=last,
        late_days=limits.LATE_DAYS,
    )
