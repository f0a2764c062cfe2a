"""The path of skills, and each one's example and puzzles."""

import time
from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.course import links
from webapp.course.blueprint import blueprint
from webapp.course.examples import example_of, patterns
from webapp.course.store import course_progress, keep_course_progress, skills_shown
from webapp.puzzle_page.answer import answer_to, worked_out
from webapp.puzzle_page.question import fresh_puzzle, question_of, reply_to
from webapp.puzzle_page.second_try import is_second_try, second_try
from webapp.puzzles.replies import Reply
from webapp.solo.records import Category, Record
from webapp.solo.store.games import NewerCookie, SavedGames
from webapp.solo.store.history import history, keep_history
from webapp.solo.sure_moves import RUN_TO_MASTER
from webapp.solver.skills import Skill
from webapp.web.addresses import public_url, see_other

_SKILL = f"<any({', '.join(Skill)}):skill>"


@blueprint.get("", strict_slashes=False)
def path() -> str:
    return render_template("course/path.html", progress=skills_shown(), has_won=_has_won_unaided())


@blueprint.route("/reset", methods=["GET", "POST"])
def reset() -> ResponseReturnValue:
    if request.method == "POST":
        keep_history(replace(history(), runs={}))
        return keep_course_progress(course_progress().reset(), see_other(".path"))
    return render_template("course/reset.html", progress=skills_shown())


@blueprint.get(f"/{_SKILL}/example")
def example(skill: str) -> str:
    puzzle = example_of(Skill(skill))
    return render_template(
        "course/example.html",
        question=question_of(puzzle),
        steps=worked_out(puzzle),
        patterns=patterns() if puzzle.skill is Skill.PAIRS else [],
    )


@blueprint.get(f"/{_SKILL}")
def practise(skill: str) -> ResponseReturnValue:
    dealt = links.dealt_now(fresh_puzzle(Skill(skill)), time.time())
    return see_other(".puzzle", token=links.puzzle_token(dealt))


@blueprint.get("/puzzles/<token>")
def puzzle(token: str) -> ResponseReturnValue:
    puzzle = links.puzzle_in(token).puzzle
    sent = reply_to(puzzle, request.args)
    page = render_template(
        "course/puzzle.html",
        question=question_of(puzzle, sent),
        link=public_url(".puzzle", token=token),
    )
    return page, 422 if sent.refusal else 200


@blueprint.post("/puzzles/<token>")
def check(token: str) -> ResponseReturnValue:
    (puzzle, puzzle_id) = dealt = links.puzzle_in(token)
    sent, progress = reply_to(puzzle, request.form), course_progress()
    if sent.refusal:
        again = request.args.get("again")
        return see_other(".puzzle", token=token, again=again, **sent.query(puzzle))
    if is_second_try():
        uncounted = links.GivenAnswer(dealt, sent.reply, was_counted=False)
        return see_other(".answer", token=links.answer_token(uncounted), again=1)
    this_answer, is_first = _answer_name(token, sent.reply), progress.counts(puzzle_id)
    was_counted = is_first or progress.has_just_counted(this_answer)
    given = links.GivenAnswer(dealt, sent.reply, was_counted)
    response = see_other(".answer", token=links.answer_token(given))
    if is_first:
        is_right = puzzle.mark(sent.reply).is_right
        progress = progress.after(puzzle.skill, puzzle_id, is_right, this_answer)
        keep_course_progress(progress, response)
    return response


@blueprint.get("/answers/<token>")
def answer(token: str) -> str:
    dealt, reply, was_counted = links.answer_in(token)
    puzzle, puzzle_token, progress = dealt.puzzle, links.puzzle_token(dealt), course_progress()
    is_latest = was_counted and progress.has_just_counted(_answer_name(puzzle_token, reply))
    return render_template(
        "course/answer.html",
        answer=answer_to(puzzle, reply),
        second_try=second_try(puzzle, reply),
        was_counted=was_counted,
        completes_a_run=is_latest and progress.of(puzzle.skill).run == RUN_TO_MASTER,
        token=puzzle_token,
        link=public_url(".puzzle", token=puzzle_token),
    )


def _has_won_unaided() -> bool:
    """Return whether this browser has won the no-guess game that ends the course."""
    try:
        record = SavedGames().records.get(Category("intermediate", no_guess=True), Record())
    except NewerCookie:
        return False
    return record.best is not None


def _answer_name(puzzle_token: str, reply: Reply) -> str:
    return f"{puzzle_token} {reply.pack()}"
