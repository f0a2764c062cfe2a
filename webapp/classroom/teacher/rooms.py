"""Opening a room, sharing control of it, and deleting it."""

import secrets
from sqlite3 import Connection

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, PasswordField

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds import FIRST_RULES, RoundForm
from webapp.classroom.rooms.access import taught_room, visitor, welcome_visitor
from webapp.classroom.rooms.guessing import count_wrong_guess, refuse_guessers
from webapp.classroom.rooms.invitation import qr_code
from webapp.classroom.rooms.store import rooms
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("rooms", __name__, url_prefix="/rooms")


class NewRoomForm(RoundForm):
    made_up_names = BooleanField()
    password = PasswordField()


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    teacher, form = welcome_visitor(), NewRoomForm(FIRST_RULES)
    # A trial deal tells the teacher now, and not in front of the class, if the rules will not do.
    if dealt := form.dealt_round():
        rules, _material = dealt
        with writing() as db:
            if rooms.count(db) >= (most := limits.MOST_ROOMS):
                reason = _("This server already has its limit of {most} rooms.", most=most)
                raise RequestRefused(reason)
            if _knows_password(db, form):
                room = rooms.create(db, rules.pack(), form.made_up_names.data)
                rooms.add_teacher(db, room, teacher)
                return see_other("teacher.room", code=room.code)
    return form.page(
        "classroom/teacher/new_room.html",
        rooms=rooms.taught_by(get_db(), teacher),
        needs_password=bool(current_app.config["ROOM_PASSWORD"]),
    )


@blueprint.get("/<code>/private-link")
def private_link(code: str) -> str:
    room = taught_room(code)
    link = public_url(".take_control", picked=room.address, code=code, key=room.teacher_key)
    return render_template(
        "classroom/teacher/private_link.html", code=code, link=link, qr=qr_code(link)
    )


@blueprint.post("/<code>/private-link")
def replace_private_link(code: str) -> ResponseReturnValue:
    with writing() as db:
        rooms.make_only_teacher(db, taught_room(code), visitor())
    return see_other(".private_link", code=code)


@blueprint.route("/<code>/control", methods=["GET", "POST"])
def take_control(code: str) -> ResponseReturnValue:
    room = rooms.with_code(get_db(), code)
    if room is None or not _matches(request.args.get("key", ""), room.teacher_key):
        reason = _("This private link is damaged or was replaced, or its room has closed.")
        raise RequestRefused(reason, 404)
    teacher = welcome_visitor()
    if request.method != "POST":
        return render_template("classroom/teacher/take_control.html", code=code)
    with writing() as db:
        rooms.add_teacher(db, room, teacher)
    return see_other("teacher.room", code=code)


@blueprint.get("/<code>/delete")
def ask_to_delete(code: str) -> str:
    return render_template("classroom/teacher/delete.html", code=taught_room(code).code)


@blueprint.post("/<code>/delete")
def delete(code: str) -> ResponseReturnValue:
    with writing(erases=True) as db:
        rooms.delete(db, taught_room(code))
    return see_other(".new")


def _knows_password(db: Connection, form: NewRoomForm) -> bool:
    if not (password := current_app.config["ROOM_PASSWORD"]):
        return True
    refuse_guessers(db)
    if _matches((form.password.data or "").strip(), password):
        return True
    count_wrong_guess(db)
    form.refuse("password", _("That is not this server's password for opening rooms."))
    return False


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
