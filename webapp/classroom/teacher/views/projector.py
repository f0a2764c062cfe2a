"""The buttons with which the teacher picks what the projector shows."""

from dataclasses import replace

from flask import abort, request
from flask.typing import ResponseReturnValue

from webapp.classroom.debrief.agenda import agenda_of, project
from webapp.classroom.lessons.scene import scene_in
from webapp.classroom.rooms.room import Room, Wall
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.addresses import see_other


@blueprint.post("/wall")
def show_scores(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        rooms.save(db, replace(room, wall=request.form.get("wall", type=Wall) or abort(400)))
        rooms.project_debrief(db, room, None)
        if (scene := scene_in(room)) and scene.is_over:
            rooms.project_lesson(db, room, None)
    return see_other("teacher.room", code=room.code, draft=request.args.get("draft"))


@blueprint.post("/rounds/<int:number>/wall")
def show_debrief(room: Room, number: int) -> ResponseReturnValue:
    if not (round_ := numbered_round(room, number)).is_running:
        agenda_of(round_)  # It can be slow, so it comes before the lock.
        with writing_in(room) as (db, room):
            if not round_in_class(room):
                project(db, room, round_)
    return see_other("teacher.debrief", code=room.code, number=number)
