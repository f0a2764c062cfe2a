"""The way in, by a room's code or by a seat's."""

import time
from sqlite3 import Connection

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson
from webapp.classroom.codes import read_code
from webapp.classroom.forms import JoinForm
from webapp.classroom.names import BadName
from webapp.classroom.room import Room
from webapp.classroom.store import pupils, rooms, wrong_codes
from webapp.classroom.views.access import database, welcome_visitor, wrong_code_allowances
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("join", __name__)


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    form, visitor, now = JoinForm(code=request.args.get("code")), welcome_visitor(), time.time()
    if form.validate_on_submit():
        try:
            with database().writing() as db:
                room = _enter(db, form, visitor, now)
        except BadName as error:
            form.refuse("name", str(error))
        except RequestRefused as error:
            form.refuse("code", str(error), error.status)
        else:
            if room:
                return see_other("pupil.room", code=room.code)
    with database().reading() as db:
        codes = [room.code for room in rooms.joined_by(db, visitor, now)]
    return form.page("classroom/join.html", codes=codes)


def _enter(db: Connection, form: JoinForm, visitor: str, now: float) -> Room | None:
    """None for a wrong code, which raises nothing since the count of them must be committed."""
    code = read_code(form.code.data or "")
    rooms.erase_idle(db, now)
    wrong_codes.check(db, wrong_code_allowances(), now)
    if room := rooms.with_seat_code(db, code, now):
        pupils.take_seat(db, room, code, visitor)
    elif room := rooms.with_code(db, code, now):
        if not pupils.seated(db, room, visitor):
            lesson.seat(db, room, visitor, form.name.data or "", now)
    else:
        wrong_codes.add(db, wrong_code_allowances(), now)
        form.refuse("code", _("No room has that code. Check it on the teacher's screen."))
    return room
