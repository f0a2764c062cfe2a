"""Changing when homework is due. That also opens it again if it was closed."""

from datetime import timedelta

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from wtforms import DateField

from webapp.classroom import limits
from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.store import rounds
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.addresses import see_other
from webapp.web.forms import Form
from webapp.words.language import _

blueprint = Blueprint("homework", __name__, url_prefix="/rooms/<code>")


class DueForm(Form):
    due = DateField()


@blueprint.route("/rounds/<int:number>/due", methods=["GET", "POST"])
def due(code: str, number: int) -> ResponseReturnValue:
    room = taught_room(code)
    homework, calendar = numbered_round(room, number), room.calendar
    if homework.due_at is None:
        abort(404)
    first = calendar.day_of(homework.started_at)
    last = calendar.today + timedelta(limits.LONGEST_HOMEWORK)
    form = DueForm(due=calendar.day_of(homework.due_at))
    if form.validate_on_submit() and form.due.data and first <= form.due.data <= last:
        with writing() as db:
            rounds.set_due(db, homework, calendar.end_of(form.due.data))
            if room.debrief and room.debrief.round == number:
                rooms.project_debrief(db, room, None)
        return see_other("teacher.one_round", code=code, number=number)
    if request.method == "POST":
        form.refuse("due", _("Give a date from {first} to {last}.", first=first, last=last))
    return form.page(
        "classroom/teacher/due.html", room=room, homework=homework, first=first, last=last
    )
