"""The buttons with which the teacher picks what the projector shows."""

from dataclasses import replace

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import writing
from webapp.classroom.debrief.agenda import agenda_of, project
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.room import Wall
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.addresses import see_other

blueprint = Blueprint("wall", __name__, url_prefix="/rooms/<code>")


@blueprint.post("/wall")
def show_scores(code: str) -> ResponseReturnValue:
    with writing() as db:
        room = taught_room(code)
        rooms.save(db, replace(room, wall=request.form.get("wall", type=Wall) or abort(400)))
        rooms.project_debrief(db, room, None)
    return see_other("teacher.room", code=code, draft=request.args.get("draft"))


@blueprint.post("/rounds/<int:number>/wall")
def show_debrief(code: str, number: int) -> ResponseReturnValue:
    if not (round_ := numbered_round(taught_room(code), number)).is_running:
        agenda_of(round_)  # It can be slow, so it comes before the lock.
        with writing() as db:
            if not round_in_class(room := taught_room(code)):
                project(db, room, round_)
    return see_other("debrief.page", code=code, number=number)
