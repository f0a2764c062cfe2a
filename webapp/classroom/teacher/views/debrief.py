"""The debrief as the teacher runs it. Each button names the stage that it wants."""

import re

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief.agenda import agenda_of, debrief_of, ended_round, project
from webapp.classroom.rooms.room import SUMMING_UP, DebriefStage, Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import rounds
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_STAGE = re.compile(r"(\S+) ([01]) (\d\d?)")


@blueprint.get("/rounds/<int:number>/debrief")
def debrief(room: Room, number: int) -> str:
    db = get_db()
    running = round_in_class(room)
    return render_template(
        "classroom/debrief/teacher.html",
        room=room,
        debrief=debrief_of(room, ended_round(room, number)),
        here=sum(pupil.is_here for pupil in pupils.in_room(db, room)),
        next_rules=rounds.next_rules(db, room),
        is_projected=room.debrief and room.debrief.round == number,
        running=running,
        draft=request.args.get("draft"),
    )


@blueprint.post("/rounds/<int:number>/debrief")
def show_stage(room: Room, number: int) -> ResponseReturnValue:
    round_ = ended_round(room, number)
    stage = _posted_stage(round_)
    with writing_in(room) as (db, room):
        if round_in_class(room):
            raise RequestRefused(_("A round is running. End it before you show a debrief."))
        project(db, room, round_, stage)
    return see_other(".debrief", code=room.code, number=number, draft=request.args.get("draft"))


def _posted_stage(round_: Round) -> DebriefStage:
    """Read `stage`: a question's key, whether it is sent, and the steps revealed; or "end"."""
    posted = request.form.get("stage", "")
    if posted == SUMMING_UP:
        return DebriefStage(round_.number, SUMMING_UP)
    found = _STAGE.fullmatch(posted)
    if not found or found[1] not in [one.key for one in agenda_of(round_).questions]:
        raise RequestRefused(_("That question is no longer part of this debrief."))
    return DebriefStage(round_.number, found[1], found[2] == "1", int(found[3]))
