"""Opening a class, taking control of one by its private link, and signing out."""

import secrets
from dataclasses import replace
from sqlite3 import Connection

from flask import Blueprint, current_app, render_template, request, session
from flask.typing import ResponseReturnValue

from webapp.classroom import limits
from webapp.classroom.classes.forms import NewRoomForm
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.enrolment import add_list
from webapp.classroom.rooms.access import sign_out_teacher, visitor, welcome_visitor
from webapp.classroom.rooms.calendar import Calendar
from webapp.classroom.rooms.class_list import ListedPupil
from webapp.classroom.rooms.forms import allow_a_whole_register
from webapp.classroom.rooms.invitation import private_link_of
from webapp.classroom.rooms.password import proof_of_password
from webapp.classroom.rooms.rate_limit import hashed_address
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.sign_out import forget_pages
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import rounds
from webapp.classroom.sets import store as sets
from webapp.web.addresses import see_other
from webapp.web.compression import holds_a_secret
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("classes", __name__, url_prefix="/rooms")
blueprint.before_request(holds_a_secret)


@blueprint.url_value_preprocessor
def _make_room_for_a_list(endpoint: str | None, _values: object) -> None:
    if endpoint == "classes.new":
        allow_a_whole_register()


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """List her classes, and open a new one."""
    teacher, form = welcome_visitor(), NewRoomForm()
    # A trial deal tells the teacher now, and not in front of the class, if the rules will not do.
    if (dealt := form.dealt_round()) and _knows_password(form):
        rules, _material = dealt
        entries = form.read_list()
        if entries is not None and (entries := form.told_apart(entries)) is not None:
            with writing() as db:
                room = _open_room(db, form, rules, entries)
            return see_other("teacher.room", code=room.code)
    db = get_db()
    return form.page(
        "classroom/classes/new_room.html",
        classes=[
            (room, round_in_class(room), rounds.open_homework(db, room))
            for room in rooms.taught_by(db, teacher)
        ],
        needs_password=bool(current_app.config["ROOM_PASSWORD"]),
    )


@blueprint.get("/sign-out")
def ask_to_sign_out() -> str:
    links = [(room, private_link_of(room)) for room in rooms.taught_by(get_db(), visitor())]
    return render_template("classroom/classes/sign_out.html", links=links)


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    with writing() as db:
        sign_out_teacher(db)
    return forget_pages(see_other(".new"))


@blueprint.route("/<code>/control", methods=["GET", "POST"])
def take_control(code: str) -> ResponseReturnValue:
    """The key moves from the address to the session, so that Back cannot return to it."""
    room, key = rooms.with_code(get_db(), code), request.args.get("key", session.get("link"))
    if key is None:
        return see_other("teacher.room", code=code)
    if room is None or not secrets.compare_digest(key.encode(), room.teacher_key.encode()):
        reason = _("This private link is damaged or was replaced, or its class has closed.")
        raise RequestRefused(reason, 404)
    teacher = welcome_visitor()
    if request.method != "POST":
        if "key" in request.args:
            session["link"] = key
            return see_other(".take_control", code=code)
        return render_template("classroom/classes/take_control.html", room=room)
    with writing() as db:
        rooms.add_teacher(db, room, teacher)
    session.pop("link", None)
    return see_other("teacher.room", code=code)


def _open_room(db: Connection, form: NewRoomForm, rules: Rules, entries: list[ListedPupil]) -> Room:
    hers = rooms.taught_by(db, visitor())
    is_same_title = hers and entries and hers[0].title == form.title.data
    if is_same_title and entries == [
        ListedPupil(pupil.name, pupil.school_id) for pupil in pupils.ever_in(db, hers[0])
    ]:
        return hers[0]  # The form was sent twice.
    if not rooms.make_space(db, most := limits.MOST_ROOMS_PER_ADDRESS, hashed_address()):
        reason = _("This network has opened its limit of {most} classes. Delete one.", most=most)
        raise RequestRefused(reason)
    if not rooms.make_space(db, most := limits.MOST_ROOMS):
        raise RequestRefused(_("This server already has its limit of {most} classes.", most=most))
    room = replace(
        rooms.create(db, rules.pack(), hashed_address()),
        title=form.title.data or "",
        made_up_names=form.made_up_names.data,
        teams=rules.teams,
        calendar=hers[0].calendar if hers else Calendar(None),
    )
    rooms.save(db, room)
    rooms.add_teacher(db, room, visitor())
    sets.inherit(db, room, visitor())
    add_list(db, room, entries)
    return room


def _knows_password(form: NewRoomForm) -> bool:
    if (proof := proof_of_password(form.password.data or "")) is None:
        form.refuse("password", _("That is not this server's password."))
    form.proof_of_password = proof or ""
    return proof is not None
