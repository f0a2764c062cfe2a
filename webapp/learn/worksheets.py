"""Sheets of puzzles to print."""

from itertools import cycle, islice
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.learn import links
from webapp.play.cells import Drawing
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.skills import SKILLS
from webapp.study.answers import solution_panels, solved
from webapp.study.questions import PuzzleQuestion, fresh_puzzles, question_of
from webapp.web.addresses import public_url, see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _
from webapp.words.skills import answer_words

blueprint = Blueprint("worksheets", __name__, url_prefix="/learn/worksheet")

COUNTS = (6, 12, 18)  # Six fill a page.
_FIRST_SKILLS = SKILLS[:3]


class Exercise(NamedTuple):
    question: PuzzleQuestion
    solved: Drawing
    answer: str
    steps: list[str]


@blueprint.get("")
def new() -> ResponseReturnValue:
    count, asked = request.args.get("count", COUNTS[0], int), request.args.getlist("skill")
    skills = [skill for skill in SKILLS if skill in asked] if request.args else _FIRST_SKILLS
    if not skills or count not in COUNTS:
        raise RequestRefused(_("Go back, and choose at least one skill and a length."), 422)
    puzzles = fresh_puzzles(sorted(islice(cycle(skills), count), key=SKILLS.index))
    return see_other(".sheet", token=links.worksheet_token(puzzles))


@blueprint.get("/<token>")
def sheet(token: str) -> str:
    return render_template(
        "learn/worksheet.html",
        exercises=list(map(_exercise, links.worksheet_in(token))),
        counts=COUNTS,
        link=public_url(".sheet", token=token),
    )


def _exercise(puzzle: Puzzle) -> Exercise:
    steps = [panel.words for panel in solution_panels(puzzle)]
    return Exercise(question_of(puzzle), solved(puzzle), answer_words(puzzle), steps)
