"""Asking a question of one's own about a position, and that question's pages.

These stay when the analyser is off. They take only a position that the server has signed, and it
then signs only those of reviews and debriefs.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.board_page.advice import risks_by_cell
from webapp.board_page.browser import this_browser
from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.board_page.checked_odds import NoAnalysis, checked_odds
from webapp.classroom.sets.ownership import is_a_teacher
from webapp.game.position import Position
from webapp.own_questions.forms import form_asking
from webapp.puzzle_page.answer import answer_to
from webapp.puzzle_page.links import position_signed, question_in, question_token, review_in
from webapp.puzzle_page.question import question_of, reply_to
from webapp.puzzle_page.second_try import second_try
from webapp.puzzles.own_question import CannotAsk, Obstacle, is_small_enough, puzzle_asking
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.odds import Odds
from webapp.web.addresses import public_url, see_other, this_page
from webapp.web.solver_queue import run_solver
from webapp.words.positions import why_not_asked

blueprint = Blueprint("own_questions", __name__, url_prefix="/questions")

_CARRIED = ("again", "review", "part")


@blueprint.route("/new", methods=["GET", "POST"])
def ask() -> ResponseReturnValue:
    query, odds = request.args, None
    position = position_signed(
        query.get("rows", ""), query.get("mines", type=int), query.get("signed", "")
    )
    edit_url = url_for("analyser.build", rows=query.get("rows"), mines=query.get("mines"))
    if not is_small_enough(position):
        reason = why_not_asked(CannotAsk(Obstacle.TOO_LARGE, position))
        if request.method == "POST":
            return redirect(this_page(), 303)
        return render_template("own_questions/ask.html", too_large=reason, edit_url=edit_url), 422
    with suppress(NoAnalysis):  # Asking will give the reason.
        odds = checked_odds(position)
    form = form_asking(odds, position)
    if form.validate_on_submit():
        try:
            puzzle = run_solver(partial(puzzle_asking, position, *form.question(position)))
            return see_other(".question", token=question_token(puzzle))
        except CannotAsk as error:
            field = "cell" if error.obstacle is Obstacle.NO_CELL else "ask"
            form.refuse(field, why_not_asked(error))
    return form.page(
        "own_questions/ask.html",
        position=position,
        drawing=_to_press(position, odds),
        is_a_part="part" in query,
        edit_url=edit_url,
    )


@blueprint.get("/<token>")
def question(token: str) -> ResponseReturnValue:
    puzzle = _puzzle_in(token)
    sent = reply_to(puzzle, request.args)
    page = _page("own_questions/question.html", token, question=question_of(puzzle, sent))
    return page, 422 if sent.refusal else 200


@blueprint.post("/<token>")
def check(token: str) -> ResponseReturnValue:
    puzzle = _puzzle_in(token)
    sent = reply_to(puzzle, request.form)
    query = _carried() | sent.query(puzzle)
    return see_other(".question" if sent.refusal else ".answer", token=token, **query)


@blueprint.get("/<token>/answer")
def answer(token: str) -> ResponseReturnValue:
    puzzle = _puzzle_in(token)
    sent = reply_to(puzzle, request.args)
    if not any(sent.reply):
        return see_other(".question", token=token)
    return _page(
        "own_questions/answer.html",
        token,
        answer=answer_to(puzzle, sent.reply),
        second_try=second_try(puzzle, sent.reply),
    )


def _puzzle_in(token: str) -> Puzzle:
    """Return the question. One that comes from a review asks only for one better move."""
    puzzle = question_in(token)
    return replace(puzzle, one_will_do=puzzle.ask is Ask.SAFE and "review" in request.args)


def _carried() -> dict[str, object]:
    """Return the query that stays from page to page: the second try, and the way to a review."""
    return {name: request.args[name] for name in _CARRIED if name in request.args}


def _page(template: str, token: str, **values: object) -> str:
    review = request.args.get("review")
    return render_template(
        template,
        token=token,
        link=public_url(".question", token=token),
        carried=_carried(),
        has_sets=is_a_teacher(),
        review=review and review_in(review),
        **values,
    )


def _to_press(position: Position, odds: Odds | None) -> Drawing:
    """Return a drawing in which each unopened cell is a button, and shows its odds."""
    risks = risks_by_cell(odds, position) if odds else {}
    unopened = position.size.grid.cells(position.unopened)
    marks = {cell: CellMark(risk=risks.get(cell), pressable=True) for cell in unopened}
    return draw(position, marks, this_browser())._replace(playable=True)
