"""The way in, by a room's code or by a seat's."""

from sqlite3 import Connection
from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import remember_room, visitor, welcome_visitor
from webapp.classroom.rooms.codes import read_code
from webapp.classroom.rooms.forms import JoinForm
from webapp.classroom.rooms.guessing import count_wrong_guess, refuse_guessers
from webapp.classroom.rooms.names import BadName, is_blank, is_same
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.running import add_pupil
from webapp.classroom.rounds.seat import seat_in
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("join", __name__)


class SeatChoice(NamedTuple):
    """What a shared device is asked: to carry on in a seat that it holds, or to take another."""

    room_code: str
    held: list[Pupil]
    newcomer: str  # Empty if the name will be made up.


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    welcome_visitor()
    form = JoinForm(code=request.args.get("code"))
    if form.validate_on_submit():
        try:
            with writing() as db:
                onward = _let_in(db, form)
            if onward:
                return onward
        except BadName as error:
            form.refuse("name", str(error))
        except RequestRefused as error:
            form.refuse("code", str(error), error.status)
    db = get_db()
    seats = [
        (room.code, pupil)
        for room in rooms.joined_by(db, visitor())
        for pupil in pupils.held_by(db, room, visitor())
    ]
    # Only a draft's code is looked up, since that was counted as a guess when it was posted.
    room = _room_for(db, form) if form.is_draft and not form.errors else None
    choice = _seat_choice(db, room, form) if room else None
    return form.page("classroom/pupil/join.html", seats=seats, choice=choice)


@blueprint.before_app_request
def _find_the_join_page() -> ResponseReturnValue | None:
    """Redirect the address as a child may type it: /JOIN/, /join., or with the code run on."""
    if isinstance(request.routing_exception, NotFound):
        letters = read_code(request.path)
        if letters.startswith("JOIN"):
            code = letters.removeprefix("JOIN") or request.args.get("code")
            return see_other("join.join", code=code)
    return None


def _let_in(db: Connection, form: JoinForm) -> ResponseReturnValue | None:
    """Return the way on, or None for a wrong code. Raising would roll back the count of those."""
    refuse_guessers(db)
    if not (room := _room_for(db, form)):
        count_wrong_guess(db)
        reason = _(
            "No room has that code. Check it on the teacher's screen, or where you wrote it down."
        )
        form.refuse("code", reason)
        return None
    if "new_seat" not in request.form and _seat_choice(db, room, form):
        return see_other(".join", draft=form.draft())
    name, note = form.name.data or "", None
    if offered := pupils.with_seat_code(db, room, form.typed_code):
        pupils.take_seat(db, room, offered, visitor())
    elif own := _own_seat(db, room, name):
        pupils.sit(db, room, own, visitor())
    else:
        pupils.sit(db, room, _new_pupil(db, room, name), visitor())
        note = Note.NAME_MADE_UP if room.made_up_names and not is_blank(name) else None
    remember_room(room)
    return seat_in(room.code).go_back(note)


def _new_pupil(db: Connection, room: Room, name: str) -> Pupil:
    if room.locked:
        reason = _("This room is locked. Ask your teacher to unlock it, or type your private code.")
        raise RequestRefused(reason, 403)
    if len(pupils.in_room(db, room)) >= (most := limits.MOST_PUPILS):
        raise RequestRefused(_("This room is full: it takes {most} pupils.", most=most))
    return add_pupil(db, room, "" if room.made_up_names else name)


def _room_for(db: Connection, form: JoinForm) -> Room | None:
    return rooms.with_seat_code(db, form.typed_code) or rooms.with_code(db, form.typed_code)


def _seat_choice(db: Connection, room: Room, form: JoinForm) -> SeatChoice | None:
    """Return None if the browser holds no seat here, or the form clearly means one of them."""
    held, name = pupils.held_by(db, room, visitor()), form.name.data or ""
    if not held:
        return None
    if offered := pupils.with_seat_code(db, room, form.typed_code):
        return None if offered in held else SeatChoice(room.code, held, offered.name)
    return None if _own_seat(db, room, name) else SeatChoice(room.code, held, name)


def _own_seat(db: Connection, room: Room, name: str) -> Pupil | None:
    """Return the seat of this browser's that the name means, if there can be no doubt."""
    held = pupils.held_by(db, room, visitor())
    if not is_blank(name):
        return next((pupil for pupil in held if is_same(name, pupil.name)), None)
    is_only_one = len(held) == 1 and not room.made_up_names and "new_seat" not in request.form
    return held[0] if is_only_one else None
