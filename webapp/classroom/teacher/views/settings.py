"""A class's own affairs: its name, its time zone, who may join, and the network that it is on."""

from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice

from webapp.classroom.rooms.calendar import Calendar, zone_names
from webapp.classroom.rooms.invitation import invitation_to
from webapp.classroom.rooms.network import network_check
from webapp.classroom.rooms.nicknames import make_up_every_nickname
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.store import rounds
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.classroom.teacher.forms import SettingsForm
from webapp.lan import lan_addresses
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.route("/settings", methods=["GET", "POST"])
def settings(room: Room) -> ResponseReturnValue:
    form = SettingsForm(title=room.title, zone=room.calendar.zone_name or "")
    form.zone.choices = [
        SelectChoice("", _("The server's own ({zone})", zone=Calendar(None).zone)),
        *(SelectChoice(name, name.replace("_", " ")) for name in zone_names()),
    ]
    if form.validate_on_submit():
        title, calendar = form.title.data or "", Calendar(form.zone.data or None)
        with writing_in(room, erases=title != room.title) as (db, room):
            rooms.save(db, replace(room, title=title, calendar=calendar))
            if calendar != room.calendar:
                rounds.keep_due_dates(db, room, calendar)
        return see_other("teacher.room", code=room.code)
    return form.page(
        "classroom/teacher/settings.html",
        room=room,
        network=network_check(),
        invitation=invitation_to(room),
    )


@blueprint.post("/settings/lock")
def lock(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        rooms.save(db, replace(room, locked="lock" in request.form))
    return see_other(".settings", code=room.code)


@blueprint.get("/settings/names")
def ask_to_replace_names(room: Room) -> str:
    return render_template("classroom/teacher/replace_names.html", room=room)


@blueprint.post("/settings/names")
def replace_names(room: Room) -> ResponseReturnValue:
    made_up = "made_up_names" in request.form
    with writing_in(room) as (db, room):
        if made_up and not room.made_up_names:
            make_up_every_nickname(db, room)
        rooms.save(db, replace(room, made_up_names=made_up))
    return see_other(".settings", code=room.code)


@blueprint.post("/settings/network")
def pick_network(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        if (address := request.form.get("address")) not in lan_addresses():
            raise RequestRefused(_("This computer is no longer on that network."))
        rooms.save(db, replace(room, address=address))
    return see_other(".settings", code=room.code)
