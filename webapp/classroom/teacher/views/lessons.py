"""The teacher's buttons in a lesson, and its plan to print."""

from functools import partial
from random import Random

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.debrief.agenda import agenda_of
from webapp.classroom.debrief.slides import spoken_question
from webapp.classroom.kinds import kind_of
from webapp.classroom.lessons import navigation
from webapp.classroom.lessons.lesson import LESSONS, Lesson, StepKind
from webapp.classroom.lessons.scene import Scene, scene_in
from webapp.classroom.lessons.store import Place
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.puzzle_page.exercises import exercise_of
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.puzzle import Puzzle
from webapp.web.addresses import see_other
from webapp.web.solver_queue import run_solver


@blueprint.post("/lessons/<int:number>")
def open_lesson(room: Room, number: int) -> ResponseReturnValue:
    with writing_in(room) as (db, room):
        lesson = LESSONS.get(number) or abort(404)
        if navigation.is_taught(db, room, lesson) and "again" not in request.form:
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
        to, rules = _destination(scene)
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
        navigation.put_away(db, room)
    return see_other("teacher.room", code=room.code)


@blueprint.get("/lessons/<int:number>/plan")
def lesson_plan(room: Room, number: int) -> str:
    lesson = LESSONS.get(number) or abort(404)
    return render_template(
        "classroom/lessons/plan.html",
        room=room,
        lesson=lesson,
        steps=[(step, exercise_of(step.puzzle) if step.puzzle else None) for step in lesson.steps],
        spoken_question=spoken_question,
        exercises=list(map(exercise_of, _worksheet_of(lesson))),
    )


def _scene_of_this_form(room: Room) -> Scene | None:
    scene = scene_in(room)
    is_current = scene and request.form.get("at") == f"{scene.lesson.number}-{scene.progress.place}"
    return scene if is_current else None


def _destination(scene: Scene) -> tuple[Place, Rules | None]:
    """Return where the pressed button leads, and the rules of any round that it starts."""
    if "set_homework" in request.form and scene.step.kind is StepKind.HOMEWORK:
        return scene.progress.place, None if scene.round else scene.step.rules()
    places = {str(place): place for place in (scene.next, scene.skip, scene.back) if place}
    # A round that has ended by itself is already where its page's Next leads.
    to = places.get(request.form.get("to", ""), Place(scene.number, scene.press))
    return to, navigation.starts_a_round(scene, to)


def _worksheet_of(lesson: Lesson) -> list[Puzzle]:
    """Return the same puzzles each time, so that a key printed later still fits."""
    rng = Random(lesson.number)
    return [run_solver(partial(deal_puzzle, skill, rng)) for skill in lesson.worksheet]
