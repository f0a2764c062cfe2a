"""A class's own affairs: its name, its time zone, who may join, and the network that it is on."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice, SelectField

from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.calendar import Calendar, zone_names
from webapp.classroom.rooms.forms import TitleForm
from webapp.classroom.rooms.invitation import invitation_to
from webapp.classroom.rooms.network import network_check
from webapp.classroom.rooms.nicknames import make_up_every_nickname
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.store import rounds
from webapp.lan import lan_addresses
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.web.forms import lazily
from webapp.words.language import _

blueprint = Blueprint("settings", __name__, url_prefix="/rooms/<code>/settings")


class SettingsForm(TitleForm):
    zone = SelectField(invalid_choice_message=lazily(lambda: _("Choose one of the time zones.")))


@blueprint.route("", methods=["GET", "POST"])
def page(code: str) -> ResponseReturnValue:
    room = taught_room(code)
    form = SettingsForm(title=room.title, zone=room.calendar.zone_name or "")
    form.zone.choices = [
        SelectChoice("", _("The server's own ({zone})", zone=Calendar(None).zone)),
        *(SelectChoice(name, name.replace("_", " ")) for name in zone_names()),
    ]
    if form.validate_on_submit():
        title, calendar = form.title.data or "", Calendar(form.zone.data or None)
        with writing(erases=title != room.title) as db:
            room = taught_room(code)
            rooms.save(db, replace(room, title=title, calendar=calendar))
            if calendar != room.calendar:
                rounds.keep_due_dates(db, room, calendar)
        return see_other("teacher.room", code=code)
    return form.page(
        "classroom/teacher/settings.html",
        room=room,
        network=network_check(),
        invitation=invitation_to(room),
    )


@blueprint.post("/lock")
def lock(code: str) -> ResponseReturnValue:
    with writing() as db:
        rooms.save(db, replace(taught_room(code), locked="lock" in request.form))
    return see_other(".page", code=code)


@blueprint.get("/names")
def ask_to_replace_names(code: str) -> str:
    return render_template("classroom/teacher/replace_names.html", room=taught_room(code))


@blueprint.post("/names")
def names(code: str) -> ResponseReturnValue:
    made_up = "made_up_names" in request.form
    with writing() as db:
        room = taught_room(code)
        if made_up and not room.made_up_names:
            make_up_every_nickname(db, room)
        rooms.save(db, replace(room, made_up_names=made_up))
    return see_other(".page", code=code)


@blueprint.post("/network")
def network(code: str) -> ResponseReturnValue:
    with writing() as db:
        room = taught_room(code)
        if (address := request.form.get("address")) not in lan_addresses():
            raise RequestRefused(_("This computer is no longer on that network."))
        rooms.save(db, replace(room, address=address))
    return see_other(".page", code=code)
