"""The teacher's buttons in a lesson, and its plan to print."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.debrief.agenda import agenda_of
from webapp.classroom.kinds import kind_of
from webapp.classroom.lessons import navigation
from webapp.classroom.lessons.lesson import LESSONS
from webapp.classroom.lessons.plan import plan_page
from webapp.classroom.lessons.scene import RUNNING, Scene, scene_in
from webapp.classroom.lessons.store import Place, progress_in
from webapp.classroom.rooms.room import Room
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.web.addresses import see_other


@blueprint.post("/lessons/<int:number>")
def open_lesson(room: Room, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        lesson = LESSONS.get(number) or abort(404)
        if navigation.is_taught(progress_in(db, room), lesson) and "again" not in request.form:
            return see_other(".ask_to_teach_again", code=room.code, number=number)
        navigation.open_lesson(db, room, lesson)
    return see_other("teacher.room", code=room.code)


@blueprint.get("/lessons/<int:number>")
def ask_to_teach_again(room: Room, number: int) -> str:
    lesson = LESSONS.get(number) or abort(404)
    return render_template("classroom/lessons/again.html", room=room, lesson=lesson)


@blueprint.post("/lesson")
def move_in_lesson(room: Room) -> ResponseReturnValue:
    """The form says which moment it was made at, so one that is sent twice moves once."""
    if scene := _scene_of_this_form(room):
        to = _destination(scene)
        rules = navigation.starts_a_round(scene, to)
        # Dealing a round and working out a debrief can be slow, so they come before the lock.
        dealt = (rules, kind_of(rules).deal(rules)) if rules else None
        if scene.step.is_round and scene.round and not scene.round.is_running:
            agenda_of(scene.round)
        with writing_in(room) as (db, room):
            if scene := _scene_of_this_form(room):
                navigation.go(db, scene, to, dealt)
    return see_other("teacher.room", code=room.code)


@blueprint.post("/lesson/away")
def put_lesson_away(room: Room) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        if scene := scene_in(room):
            navigation.put_away(db, scene)
    return see_other("teacher.room", code=room.code)


@blueprint.get("/lessons/<int:number>/plan")
def lesson_plan(room: Room, number: int) -> str:
    return plan_page(number, room)


def _scene_of_this_form(room: Room) -> Scene | None:
    scene = scene_in(room)
    is_current = scene and request.form.get("at") == f"{scene.lesson.number}-{scene.progress.place}"
    return scene if is_current else None


def _destination(scene: Scene) -> Place:
    """Return where the pressed button leads."""
    if "set_homework" in request.form and not scene.step.is_round and scene.step.round_rules:
        return Place(scene.number, RUNNING)
    offered = scene.next, scene.one_step, scene.skip, scene.back
    places = {str(place): place for place in offered if place}
    # A round that has ended by itself is already where its page's Next leads.
    return places.get(request.form.get("to", ""), scene.place)
