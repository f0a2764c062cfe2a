"""The analyser's page. A position that it accepts gets an address of its own."""

import re
from typing import NamedTuple

from flask import Response, request
from flask.typing import ResponseReturnValue

from webapp.analyser.analysis import analysis_of
from webapp.analyser.blueprint import blueprint
from webapp.analyser.forms import LARGEST_REQUEST, PositionForm, shortened
from webapp.game.grid import Cell
from webapp.game.notation import (
    position_at,
    write_position,
)
from webapp.game.position import HIT, Position
from webapp.own_questions.forms import form_asking
from webapp.web.addresses import see_other
from webapp.words.positions import margin_note


class _Reading(NamedTuple):
    """What the page says about how the text was read."""

    file: str
    unused: int  # The form's number of mines, if the text gave another.
    margin: str
    ignored: list[str]  # Lines.
    more: int  # How many further lines were ignored.


@blueprint.url_value_preprocessor
def _allow_a_file(endpoint: str | None, _values: object) -> None:
    """Raise the limit on the body. A `before_request` would run after the body was read."""
    if endpoint == "analyser.analyse":
        request.max_content_length = LARGEST_REQUEST


@blueprint.route("", methods=["GET", "POST"])
def analyse() -> ResponseReturnValue:
    form, analysis = _form_for_address(), None
    with form.refusing():
        if form.validate_on_submit():
            if file := request.files.get("file"):
                form.take(file)
            name = shortened(file.filename or "") if file else None
            return see_other(".analyse", **form.query(), file=name)
        if "rows" in request.args and not form.is_draft:
            analysis = analysis_of(_position_in_address())
    asking = form_asking(analysis.odds, analysis.position) if analysis else None
    return form.page(
        "analyser/analyse.html",
        analysis=analysis,
        ask_form=asking,
        reading=_reading_in_address(),
        address={name: request.args.get(name) for name in ("rows", "mines")},
    )


@blueprint.get("/position.mine")
def save() -> ResponseReturnValue:
    form = _form_for_address()
    with form.refusing():
        position = _position_in_address()
        name = "position.txt" if position.showing(HIT) else "position.mine"
        response = Response(write_position(position), mimetype="text/plain")
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response
    return form.page("analyser/analyse.html", analysis=None)


def _position_in_address() -> Position:
    return position_at(request.args.get("rows", ""), request.args.get("mines", type=int))


def _reading_in_address() -> _Reading:
    query = request.args
    corner = list(map(int, re.findall(r"\d{1,5}", query.get("corner", ""))))
    return _Reading(
        file=query.get("file", ""),
        unused=query.get("unused", 0, int),
        margin=margin_note(Cell(*corner)) if len(corner) == 2 else "",
        ignored=query.getlist("ignored"),
        more=query.get("more", 0, int),
    )


def _form_for_address() -> PositionForm:
    rows = request.args.get("rows", "").replace("-", "\n")
    return PositionForm(position=rows, mines=request.args.get("mines", type=int))
