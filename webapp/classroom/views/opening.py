"""Opening a room, sharing control of it, and deleting it."""

import secrets
import time
from sqlite3 import Connection

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.forms import NewRoomForm
from webapp.classroom.store import rooms, wrong_codes
from webapp.classroom.views.access import (
    as_host,
    database,
    visitor,
    welcome_visitor,
    wrong_code_allowances,
)
from webapp.classroom.views.invitation import qr_code
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("opening", __name__, url_prefix="/rooms")


@blueprint.route("/new", methods=["GET", "POST"])
def new_room() -> ResponseReturnValue:
    form, teacher, now = NewRoomForm(), welcome_visitor(), time.time()
    # A trial deal tells the teacher now, and not in front of the class, if the size will not do.
    if form.validate_on_submit() and form.deal():
        with database().erasing() as db:  # Rooms that have expired go now.
            if _knows_password(db, form, now):
                room = rooms.create(db, form.rules, form.made_up_names.data, teacher, now)
                return see_other("host.room", code=room.code)
    with database().reading() as db:
        hosted = rooms.hosted_by(db, teacher, now)
    return form.page(
        "classroom/new_room.html",
        codes=[room.code for room in hosted],
        needs_password=bool(current_app.config["ROOM_PASSWORD"]),
    )


@blueprint.get("/<code>/private-link")
def private_link(code: str) -> str:
    with as_host(code, database().reading) as visit:
        room = visit.room
    link = public_url(".take_control", picked=room.address, code=code, key=room.host_key)
    return render_template("classroom/private_link.html", code=code, link=link, qr=qr_code(link))


@blueprint.post("/<code>/private-link")
def replace_private_link(code: str) -> ResponseReturnValue:
    with as_host(code, database().writing) as visit:
        rooms.make_only_host(visit.db, visit.room, visitor())
    return see_other(".private_link", code=code)


@blueprint.route("/<code>/control", methods=["GET", "POST"])
def take_control(code: str) -> ResponseReturnValue:
    with database().reading() as db:
        room = rooms.with_code(db, code, time.time())
    if room is None or not _matches(request.args.get("key", ""), room.host_key):
        raise RequestRefused(
            _("This private link is damaged or was replaced, or its room has closed."), 404
        )
    teacher = welcome_visitor()
    if request.method != "POST":
        return render_template("classroom/take_control.html", code=code)
    with database().writing() as db:
        rooms.add_host(db, room, teacher)
    return see_other("host.room", code=code)


@blueprint.get("/<code>/delete")
def ask_to_delete(code: str) -> str:
    with as_host(code, database().reading):
        return render_template("classroom/delete.html", code=code)


@blueprint.post("/<code>/delete")
def delete(code: str) -> ResponseReturnValue:
    with as_host(code, database().erasing) as visit:
        rooms.delete(visit.db, visit.room)
    return see_other(".new_room")


def _knows_password(db: Connection, form: NewRoomForm, now: float) -> bool:
    if not (password := current_app.config["ROOM_PASSWORD"]):
        return True
    wrong_codes.check(db, wrong_code_allowances(), now)
    if _matches((form.password.data or "").strip(), password):
        return True
    wrong_codes.add(db, wrong_code_allowances(), now)
    form.refuse("password", _("That is not this server's password for opening rooms."))
    return False


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
