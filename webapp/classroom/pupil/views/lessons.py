"""A lesson's own pages on a pupil's device, and their answer to its question."""

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.lessons import store
from webapp.classroom.lessons.scene import Scene, scene_in
from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.pupil.result import figures_of
from webapp.classroom.pupil.views.debrief import poll_page
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.seat import NotPlayed, Seat
from webapp.puzzle_page.question import reply_to
from webapp.puzzles.puzzle import Puzzle


def lesson_page(seat: Seat) -> ResponseReturnValue | None:
    """Return None unless the wall shows one of a lesson's own pages."""
    if not (seat.room.lesson_page and (scene := scene_in(seat.room))):
        return None
    if not (question := scene.question):
        check = seat.entry_in(scene.check)
        return render_template(
            "classroom/lessons/pupil.html",
            seat=seat,
            scene=scene,
            check=check,
            figure=next(iter(figures_of(check)), None) if check else None,
        )
    action = url_for("pupil.vote_in_lesson", code=seat.code, asked=question.key, seat=seat.pupil.id)
    return poll_page(
        seat,
        question,
        scene.revealed,
        store.vote_of(get_db(), seat.pupil, scene.lesson.number, scene.number, question.puzzle),
        action=action if scene.is_asked else None,
        is_sent_back=request.args.get("asked") == question.key,
    )


@blueprint.post("/lesson/vote")
def vote_in_lesson(seat: Seat) -> ResponseReturnValue:
    seat, scene, puzzle = _open_question(seat)
    if (sent := reply_to(puzzle, request.form)).refusal:
        return seat.go_back(asked=request.args["asked"], **sent.query(puzzle))
    with writing() as db:
        seat, scene, _puzzle = _open_question(seat.read_again())
        store.add_vote(db, seat.pupil, scene.lesson.number, scene.number, sent.reply)
    return seat.go_back()


def _open_question(seat: Seat) -> tuple[Seat, Scene, Puzzle]:
    """Raise `NotPlayed` unless the question that this form answers still takes answers."""
    scene = scene_in(seat.room)
    question = scene.question if scene and scene.step.puzzle and scene.is_asked else None
    if not (scene and question) or scene.revealed or question.key != request.args.get("asked"):
        raise NotPlayed(seat, Note.VOTE_CLOSED)
    if seat.is_anothers_page:
        raise NotPlayed(seat, Note.OTHER_SEAT)
    return seat, scene, question.puzzle
