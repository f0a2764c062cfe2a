"""Sheets of puzzles to print. Only the browser that made a sheet is led to its key."""

import secrets
from itertools import cycle, islice

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.course import links
from webapp.course.blueprint import blueprint
from webapp.puzzle_page.exercises import exercise_of
from webapp.puzzle_page.question import fresh_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.skills import SKILLS
from webapp.web.addresses import public_url, see_other
from webapp.web.cookies import SHEET_AUTHOR
from webapp.words.language import _

COUNTS = (6, 12, 18)  # Six fill a page.
_FIRST_SKILLS = SKILLS[:3]


@blueprint.get("/worksheet")
def new_worksheet() -> ResponseReturnValue:
    count, asked = request.args.get("count", COUNTS[0], int), request.args.getlist("skill")
    skills = [skill for skill in SKILLS if skill in asked] if request.args else _FIRST_SKILLS
    if refusal := _objection_to(len(skills), count):
        count = count if count in COUNTS else COUNTS[0]
        return _page([], chosen=skills, count=count, refusal=refusal), 422
    puzzles = fresh_puzzles(sorted(islice(cycle(skills), count), key=SKILLS.index))
    token = links.worksheet_token(puzzles, with_key=False)
    author = SHEET_AUTHOR.read() or secrets.token_urlsafe(16)
    response = see_other(".worksheet", token=token, by=links.signed_by(author, token))
    return SHEET_AUTHOR.write(author, response)


@blueprint.get("/worksheet/sheet/<token>")
def worksheet(token: str) -> str:
    puzzles = links.worksheet_in(token, with_key=False)
    if links.is_signed_by(SHEET_AUTHOR.read() or "", token, request.args.get("by", "")):
        key_token = links.worksheet_token(puzzles, with_key=True)
        return _page(puzzles, key_address=url_for(".worksheet_key", token=key_token))
    return _page(puzzles)


@blueprint.get("/worksheet/<token>")
def worksheet_key(token: str) -> str:
    return _page(links.worksheet_in(token, with_key=True), has_key=True)


def _objection_to(skills: int, count: int) -> str:
    if not skills or count not in COUNTS:
        return _("Tick at least one skill, and choose a number of puzzles.")
    if skills > count:
        return _(
            "{skills} skills do not fit in {count} puzzles. Choose more puzzles, or fewer skills.",
            skills=skills,
            count=count,
        )
    return ""


def _page(puzzles: list[Puzzle], **more: object) -> str:
    context = {
        "exercises": list(map(exercise_of, puzzles)),
        "chosen": {puzzle.skill for puzzle in puzzles},
        "count": len(puzzles),
        "counts": COUNTS,
        "link": public_url(".worksheet", token=links.worksheet_token(puzzles, with_key=False)),
    }
    return render_template("course/worksheet.html", **context | more)
