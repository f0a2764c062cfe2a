"""Harder puzzles for a pupil who has finished a round in class. Nothing about them is stored."""

from functools import partial

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.kinds import about
from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.seat import NotPlayed, Seat
from webapp.puzzle_page.answer import answer_to
from webapp.puzzle_page.links import question_in, question_token
from webapp.puzzle_page.question import freshly_dealt, question_of, reply_to
from webapp.puzzle_page.second_try import second_try
from webapp.puzzles.levels import harder_than
from webapp.solver.skills import SKILLS
from webapp.web.addresses import see_other


@blueprint.get("/harder/<int:number>")
def deal_harder(seat: Seat, number: int) -> ResponseReturnValue:
    beaten = [skill for skill in SKILLS if skill == request.args.get("above")]
    skills = [*about(_finished(seat, number).rules).skills, *beaten]
    token = question_token(freshly_dealt(partial(harder_than, skills)))
    return see_other(".harder", code=seat.code, number=number, token=token)


@blueprint.route("/harder/<int:number>/<token>", methods=["GET", "POST"])
def harder(seat: Seat, number: int, token: str) -> ResponseReturnValue:
    _finished(seat, number)
    puzzle, is_posted = question_in(token), request.method == "POST"
    sent = reply_to(puzzle, request.form if is_posted else request.args)
    here = {"code": seat.code, "number": number, "token": token}
    again = request.args.get("again")
    if is_posted:
        return see_other(".harder", **here, **sent.query(puzzle), again=again, checked=1)
    page = partial(
        render_template, "classroom/pupil/harder.html", seat=seat, here=here, again=again
    )
    if "checked" not in request.args or not any(sent.reply):
        return page(question=question_of(puzzle, sent)), 422 if sent.refusal else 200
    answer = answer_to(puzzle, sent.reply)
    # The next is harder still after a right answer, and otherwise like this one.
    above = SKILLS[puzzle.skill.level - (not answer.is_right)]
    return page(answer=answer, second_try=second_try(puzzle, sent.reply), above=above)


def _finished(seat: Seat, number: int) -> Round:
    """Return this round if the pupil is waiting at the end of it, or send them to the class."""
    entry = seat.entry_in(seat.latest)
    is_called = seat.room.asking or seat.room.lesson_page
    if is_called or not (entry and entry.round.number == number and entry.is_waiting):
        raise NotPlayed(seat)
    return entry.round
