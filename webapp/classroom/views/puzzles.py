"""A pupil's puzzles in a round, on the same pages as the course's."""

from functools import partial

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson, puzzling, stream
from webapp.classroom.room import Pupil, Round
from webapp.classroom.scoreboard import clock_face_of
from webapp.classroom.store import answers, results, rooms, rounds
from webapp.classroom.store.database import Overtaken
from webapp.classroom.views.access import Visit, database
from webapp.classroom.views.notes import Note
from webapp.classroom.views.seats import Page, back_to_seat, is_anothers, seat_of, whose
from webapp.classroom.work import Work
from webapp.study.answers import answer_to
from webapp.study.questions import Reply, question_of, reply_to
from webapp.web.addresses import this_path


def page(visit: Visit, round_: Round, pupil: Pupil, work: Work) -> Page | None:
    served = answers.latest(visit.db, round_, pupil)
    if served.ticked is not None:
        return None
    query = whose(round_, pupil) | {"puzzle": served.number}
    is_sent_back = all(request.args.get(name) == str(value) for name, value in query.items())
    reply = reply_to(served.puzzle, request.args) if is_sent_back else Reply()
    context = _context(visit, round_, pupil, work) | {"number": served.number}
    return lambda: (
        render_template(
            "classroom/puzzle.html",
            question=question_of(served.puzzle, reply),
            action=this_path(**query),
            **context,
        ),
        422 if reply.refusal else 200,
    )


def answer_page(visit: Visit, pupil: Pupil) -> Page | None:
    """For any puzzle that this pupil has answered, in any round."""
    round_ = rounds.numbered(visit.db, visit.room, request.args.get("round", 0, int))
    number = request.args.get("answered", 0, int)
    served = round_ and answers.numbered(visit.db, round_, pupil, number)
    if not (round_ and served) or (ticked := served.ticked) is None or is_anothers(pupil):
        return None
    context = _context(visit, round_, pupil, results.work_of(visit.db, round_, pupil))
    puzzle, coming = served.puzzle, answers.latest(visit.db, round_, pupil)
    if coming.ticked is None and coming.puzzle.skill is not puzzle.skill:
        context["next_skill"] = coming.puzzle.skill
    return lambda: render_template(
        "classroom/answer.html", answer=answer_to(puzzle, ticked), number=number, **context
    )


def press(visit: Visit, round_: Round, pupil: Pupil, work: Work) -> Page:
    served = answers.latest(visit.db, round_, pupil)
    number = request.args.get("puzzle", served.number, int)
    asked, query = answers.numbered(visit.db, round_, pupil, number), whose(round_, pupil)
    if not asked:
        return partial(back_to_seat, visit)
    reply = reply_to(asked.puzzle, request.form)
    if asked.ticked is not None:
        note = None if reply.cells == asked.ticked else Note.FIRST_STANDS
        return partial(back_to_seat, visit, note, **query, answered=number)
    if reply.refusal:
        return partial(
            back_to_seat, visit, None, **query, puzzle=number, **reply.query(asked.puzzle)
        )

    def answer() -> ResponseReturnValue:
        try:
            with database().writing() as db:
                result, done = puzzling.answer(
                    db, round_, pupil, served, reply.cells, work, visit.now
                )
                lesson.keep_result(db, round_, pupil, result, done, visit.now)
                rooms.keep_alive(db, visit.room, visit.now)
        except puzzling.NoPool as missing:
            puzzling.fill(database(), round_, missing.pool)
            raise Overtaken from None
        return back_to_seat(visit, **query, answered=number)

    return answer


def _context(visit: Visit, round_: Round, pupil: Pupil, work: Work) -> dict[str, object]:
    is_live = work.is_on_the_clock(round_, visit.now)
    return {
        "seat": seat_of(visit, pupil, about=round_),
        "round": round_,
        "result": stream.result_of(work, round_.rules, 0),
        "clock_face": clock_face_of(round_, work, visit.now) if is_live else None,
    }
