"""The way in, by a room's code or by a seat's."""

import time
from sqlite3 import Connection
from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.classroom import lesson
from webapp.classroom.codes import read_code
from webapp.classroom.forms import JoinForm
from webapp.classroom.names import BadName, is_blank, is_same
from webapp.classroom.room import Pupil, Room, phase_of
from webapp.classroom.store import pupils, rooms, rounds, wrong_codes
from webapp.classroom.views.access import (
    database,
    note_room,
    welcome_visitor,
    wrong_code_allowances,
)
from webapp.classroom.views.notes import Note
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("join", __name__)


class Question(NamedTuple):
    """On a shared device: carry on in a seat that it has, or take another?"""

    room_code: str
    held: list[Pupil]
    newcomer: str  # Empty if the name will be made up.


@blueprint.before_app_request
def _find_the_join_page() -> ResponseReturnValue | None:
    """As a child may type it: /JOIN/, /join., or with the code run on."""
    if isinstance(request.routing_exception, NotFound):
        letters = read_code(request.path)
        if letters.startswith("JOIN"):
            code = letters.removeprefix("JOIN") or request.args.get("code")
            return see_other("join.join", code=code)
    return None


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    form, visitor, now = JoinForm(code=request.args.get("code")), welcome_visitor(), time.time()
    if form.validate_on_submit():
        try:
            with database().writing() as db:
                answer = _enter(db, form, visitor, now)
            if answer:
                return answer
        except BadName as error:
            form.refuse("name", str(error))
        except RequestRefused as error:
            form.refuse("code", str(error), error.status)
    with database().reading() as db:
        joined = rooms.joined_by(db, visitor, now)
        seats = [(r.code, pupil) for r in joined for pupil in pupils.held_by(db, r, visitor)]
        # Only a draft is trusted, since its code was counted when it was posted.
        room = _room_for(db, form, now) if form.is_draft and not form.errors else None
        question = _question(db, room, form, visitor) if room else None
    return form.page("classroom/join.html", seats=seats, question=question)


def _enter(db: Connection, form: JoinForm, visitor: str, now: float) -> ResponseReturnValue | None:
    """None for a wrong code, which raises nothing since the count of them must be committed."""
    rooms.erase_idle(db, now)
    wrong_codes.check(db, wrong_code_allowances(), now)
    if not (room := _room_for(db, form, now)):
        wrong_codes.add(db, wrong_code_allowances(), now)
        reason = _(
            "No room has that code. Check it on the teacher's screen, or where you wrote it down."
        )
        form.refuse("code", reason)
        return None
    name, is_renamed = form.name.data or "", False
    if "new_seat" not in request.form and _question(db, room, form, visitor):
        return see_other(".join", draft=form.draft())
    if offered := pupils.with_seat_code(db, room, form.typed_code):
        pupils.take_seat(db, room, offered, visitor)
    elif own := _own_seat(db, room, name, visitor):
        pupils.sit(db, room, own, visitor)
    else:
        lesson.seat(db, room, visitor, name, now)
        is_renamed = room.made_up_names and not is_blank(name)
    rooms.keep_alive(db, room, now)
    note_room(room)
    note = Note.NAME_MADE_UP.query(room, phase_of(rounds.latest(db, room))) if is_renamed else {}
    return see_other("pupil.room", code=room.code, **note)


def _room_for(db: Connection, form: JoinForm, now: float) -> Room | None:
    code = form.typed_code
    return rooms.with_seat_code(db, code, now) or rooms.with_code(db, code, now)


def _question(db: Connection, room: Room, form: JoinForm, visitor: str) -> Question | None:
    held, name = pupils.held_by(db, room, visitor), form.name.data or ""
    if offered := pupils.with_seat_code(db, room, form.typed_code):
        return Question(room.code, held, offered.name) if held and offered not in held else None
    return (
        Question(room.code, held, name) if held and not _own_seat(db, room, name, visitor) else None
    )


def _own_seat(db: Connection, room: Room, name: str, visitor: str) -> Pupil | None:
    """The seat of this browser's that the name means, if there can be no doubt."""
    held = pupils.held_by(db, room, visitor)
    if not is_blank(name):
        return next((pupil for pupil in held if is_same(name, pupil.name)), None)
    is_only_one = len(held) == 1 and not room.made_up_names and "new_seat" not in request.form
    return held[0] if is_only_one else None
