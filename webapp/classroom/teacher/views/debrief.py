"""The debrief as the teacher runs it. Each button names the stage that it wants."""

import re

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.debrief.agenda import agenda_of, debrief_of, project
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.room import SUMMING_UP, DebriefStage, Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import rounds
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("debrief", __name__, url_prefix="/rooms/<code>/rounds/<int:number>/debrief")

_STAGE = re.compile(r"(\S+) ([01]) (\d\d?)")


@blueprint.get("")
def page(code: str, number: int) -> str:
    db, room = get_db(), taught_room(code)
    running = round_in_class(room)
    return render_template(
        "classroom/debrief/teacher.html",
        room=room,
        debrief=debrief_of(room, ended_round(room, number)),
        here=sum(pupil.is_here for pupil in pupils.in_room(db, room)),
        next_rules=rounds.next_rules(db, room),
        is_projected=room.debrief and room.debrief.round == number,
        running=running,
    )


@blueprint.post("")
def show(code: str, number: int) -> ResponseReturnValue:
    round_ = ended_round(taught_room(code), number)
    stage = _posted_stage(round_)
    with writing() as db:
        room = taught_room(code)
        if round_in_class(room):
            raise RequestRefused(_("A round is running. End it before you show a debrief."))
        project(db, room, round_, stage)
    return see_other(".page", code=code, number=number, draft=request.args.get("draft"))


def ended_round(room: Room, number: int) -> Round:
    round_ = rounds.numbered(get_db(), room, number)
    if not round_ or round_.is_running:
        raise RequestRefused(_("A round's debrief opens once that round has ended."), 404)
    return round_


def _posted_stage(round_: Round) -> DebriefStage:
    """Read `stage`: a question's key, whether it is sent, and the steps revealed; or "end"."""
    posted = request.form.get("stage", "")
    if posted == SUMMING_UP:
        return DebriefStage(round_.number, SUMMING_UP)
    found = _STAGE.fullmatch(posted)
    if not found or found[1] not in [one.key for one in agenda_of(round_).questions]:
        raise RequestRefused(_("That question is no longer part of this debrief."))
    return DebriefStage(round_.number, found[1], found[2] == "1", int(found[3]))
