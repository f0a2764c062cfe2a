"""A lesson's plan, with its answers and its worksheet, as a page to print."""

from functools import partial
from random import Random

from flask import abort, render_template

from webapp.classroom.debrief.slides import spoken_question
from webapp.classroom.lessons.lesson import LESSONS
from webapp.classroom.rooms.room import Room
from webapp.puzzle_page.exercises import exercise_of
from webapp.puzzles.worksheets import deal_worksheet
from webapp.web.solver_queue import run_solver


def plan_page(number: int, room: Room | None = None) -> str:
    lesson = LESSONS.get(number) or abort(404)
    # The same puzzles each time, so that a key printed later still fits.
    worksheet = run_solver(partial(deal_worksheet, lesson.worksheet, Random(lesson.number)))
    return render_template(
        "classroom/lessons/plan.html",
        room=room,
        lesson=lesson,
        steps=[(step, exercise_of(step.puzzle) if step.puzzle else None) for step in lesson.steps],
        spoken_question=spoken_question,
        exercises=list(map(exercise_of, worksheet)),
    )
