"""The way in, by the code of a class or a match, or by a pupil's private code."""

from sqlite3 import Connection
from typing import NamedTuple

from flask import Blueprint, make_response, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.enrolment import add_pupil
from webapp.classroom.matches import store as matches
from webapp.classroom.matches.seat import take_a_seat
from webapp.classroom.rooms.access import remember_room, visitor, welcome_visitor
from webapp.classroom.rooms.codes import may_be_private, read_code
from webapp.classroom.rooms.forms import JoinForm
from webapp.classroom.rooms.names import BadName, folded, is_blank
from webapp.classroom.rooms.nicknames import nickname
from webapp.classroom.rooms.rate_limit import count_wrong_guess, refuse_guessers
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.sign_out import forget_pages
from webapp.classroom.rooms.store import pupils, rooms, seats
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.seat import seat_in
from webapp.web.addresses import see_other
from webapp.web.compression import holds_a_secret
from webapp.web.cookies import PRIVATE_CODE
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("join", __name__)

_LONGEST_KEPT = 40  # Characters of a code that is carried to the next page.


class SeatChoice(NamedTuple):
    """What a shared device is asked: to carry on in a seat that it holds, or to take another."""

    room: Room
    held: list[Pupil]
    newcomer: str  # Empty if the name will be made up.


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    """Let a pupil in.

    A private code never stays in the address, where Back would show it to the next pupil. From a
    card's QR code or a refused form, it travels in a cookie that the next page uses up.
    """
    welcome_visitor()
    holds_a_secret()
    linked = request.args.get("code", "")
    if request.method == "GET" and may_be_private(linked):
        return PRIVATE_CODE.write(linked[:_LONGEST_KEPT], see_other(".join"))
    form = JoinForm(code=linked or PRIVATE_CODE.read())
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
    held = [
        (room, pupil)
        for room in rooms.joined_by(db, visitor())
        for pupil in seats.held_by(db, room, visitor())
    ]
    # Only a draft's code is looked up, since that was counted as a guess when it was posted.
    room = rooms.with_code(db, form.typed_code) if form.is_draft and not form.errors else None
    choice = _seat_choice(db, room, form) if room else None
    page = make_response(form.page("classroom/join/join.html", seats=held, choice=choice))
    if page.location and form.is_secret(form.code):
        return PRIVATE_CODE.write((form.code.data or "")[:_LONGEST_KEPT], page)
    return PRIVATE_CODE.delete(page) if PRIVATE_CODE.was_sent else page


@blueprint.get("/what-is-kept")
def what_is_kept() -> str:
    return render_template("classroom/join/kept.html", days=limits.MATCH_DAYS)


@blueprint.get("/signing-out")
def signing_out() -> ResponseReturnValue:
    """Show one of the empty pages by which a browser forgets what it showed."""
    if "onward" not in session:
        return see_other(".join")
    left = request.args.get("left", 1, int) - 1
    onward = url_for(".signing_out", left=left) if left > 0 else session["onward"]
    return render_template("classroom/signing_out.html", onward=onward)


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
    if found := pupils.with_code(db, form.typed_code):
        return _by_private_code(db, *found)
    if room := rooms.with_code(db, form.typed_code):
        return _by_room_code(db, room, form)
    if match := matches.with_code(db, form.typed_code):
        take_a_seat(db, match, form.name.data or "")
        return see_other("matches.match", code=match.code)
    count_wrong_guess(db)
    if pupils.is_former_code(db, form.typed_code):
        reason = _("That code no longer works. Ask your teacher for your new private code.")
    else:
        reason = _(
            "That code is not in use. Check it on your card, or on the screen that shows it."
        )
    form.refuse("code", reason)
    return None


def _by_private_code(db: Connection, room: Room, pupil: Pupil) -> ResponseReturnValue:
    if pupil.is_withdrawn:
        raise RequestRefused(_("Your teacher has taken you off this class's list."), 403)
    pupils.use_up_old_seat_code(db, pupil)
    return _seated(db, room, pupil)


def _by_room_code(db: Connection, room: Room, form: JoinForm) -> ResponseReturnValue:
    name = form.name.data or ""
    if own := _own_seat(db, room, name):
        return _seated(db, room, own)
    if room.has_list:
        raise RequestRefused(_("This class has a list. Type the private code on your card."), 403)
    if "new_seat" not in request.form and _seat_choice(db, room, form):
        return see_other(".join", draft=form.draft())
    if room.locked:
        reason = _(
            "This class is locked. Ask your teacher to unlock it, or type your private code."
        )
        raise RequestRefused(reason, 403)
    if len(pupils.ever_in(db, room)) >= (most := limits.MOST_PUPILS):
        raise RequestRefused(_("This class is full: it takes {most} pupils.", most=most))
    pupil = add_pupil(db, room, nickname(db, room, "" if room.made_up_names else name))
    is_overruled = room.made_up_names and not is_blank(name)
    return _seated(db, room, pupil, Note.NAME_MADE_UP if is_overruled else None)


def _seated(
    db: Connection, room: Room, pupil: Pupil, note: Note | None = None
) -> ResponseReturnValue:
    has_signed_out_another = seats.sit(db, room, pupil, visitor())
    remember_room(room)
    onward = seat_in(room.code).go_back(note)
    return forget_pages(onward) if has_signed_out_another else onward


def _seat_choice(db: Connection, room: Room, form: JoinForm) -> SeatChoice | None:
    """Return None if the browser holds no seat here, or the form names one that it holds."""
    held, name = seats.held_by(db, room, visitor()), form.name.data or ""
    return SeatChoice(room, held, name) if held and not _own_seat(db, room, name) else None


def _own_seat(db: Connection, room: Room, name: str) -> Pupil | None:
    """Return the seat of this browser's that has this name."""
    held = seats.held_by(db, room, visitor())
    return next((pupil for pupil in held if folded(name) == folded(pupil.name)), None)
