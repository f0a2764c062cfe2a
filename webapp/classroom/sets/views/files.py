"""Saving a set as a file, loading one, and printing one."""

from io import BytesIO

import regex
import webencodings
from flask import Response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.password import anyone_could_analyse
from webapp.classroom.sets import ownership
from webapp.classroom.sets.blueprint import blueprint
from webapp.classroom.sets.forms import LoadForm
from webapp.classroom.sets.ownership import NoSpace, her_set, puzzles_in
from webapp.classroom.sets.set_file import BadFile, read_set, write_set
from webapp.puzzle_page.exercises import exercise_of
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.web.solver_queue import Busy
from webapp.words.language import _

# Far more than a set needs, so that a picture chosen by mistake is refused in the form.
_LARGEST_REQUEST = 1024 * 1024


@blueprint.url_value_preprocessor
def _allow_a_file(endpoint: str | None, _values: object) -> None:
    """Raise the limit on the body. A `before_request` would run after the body was read."""
    if endpoint == "sets.load":
        request.max_content_length = _LARGEST_REQUEST


@blueprint.route("/load", methods=["GET", "POST"])
def load() -> ResponseReturnValue:
    if anyone_could_analyse():
        reason = _(
            "This server has its analyser turned off, so it loads a set only if opening a class "
            "needs a password. Ask whoever runs it to set one."
        )
        raise RequestRefused(reason, 403)
    form = LoadForm()
    if form.validate_on_submit():
        try:
            if not (file := request.files.get("file")):
                raise BadFile(_("Choose a file first."))
            title, puzzles = read_set(webencodings.decode(file.read(), "utf-8")[0])
            with writing() as db:
                set_ = ownership.make_set(db, title or _("Questions"), puzzles)
            return see_other("sets.one", set_id=set_.id)
        except (BadFile, NoSpace, Busy) as error:
            form.refuse("file", str(error))
    return form.page("classroom/sets/load.html")


@blueprint.get("/<int:set_id>/questions.txt")
def save(set_id: int) -> Response:
    set_ = her_set(set_id)
    text = write_set(set_.title, puzzles_in(set_))
    name = "-".join(["minesweeper", *regex.findall(r"\w+", set_.title)])
    return send_file(
        BytesIO(text.encode()), "text/plain", as_attachment=True, download_name=f"{name}.txt"
    )


@blueprint.get("/<int:set_id>/<any(worksheet, key):part>")
def sheet(set_id: int, part: str) -> str:
    set_ = her_set(set_id)
    return render_template(
        "classroom/sets/sheet.html",
        set=set_,
        exercises=list(map(exercise_of, puzzles_in(set_))),
        is_key=part == "key",
    )
