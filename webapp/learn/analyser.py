"""The analyser's page. A position that it accepts gets an address of its own."""

from collections.abc import Iterator
from contextlib import contextmanager

import webencodings
from flask import Blueprint, Response, current_app, request
from flask.typing import ResponseReturnValue
from wtforms import TextAreaField

from webapp.game.notation import (
    Flaw,
    UnreadablePosition,
    address_of,
    read_position,
    write_mine_file,
)
from webapp.game.position import Position
from webapp.game.sizes import ImpossibleSize
from webapp.learn.analysis import NoAnalysis, analysis_of, checked_odds
from webapp.play.effort import Busy
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.web.forms import Form, NumberField
from webapp.words.language import _
from webapp.words.names import why_impossible
from webapp.words.positions import why_unreadable

blueprint = Blueprint("analyser", __name__, url_prefix="/analyse")

LARGEST_REQUEST = 64 * 1024  # A 50×50 file with tabs between its cells, and the same pasted.


class PositionForm(Form):
    position = TextAreaField()
    mines = NumberField()

    def read(self) -> Position:
        return read_position(self.position.data or "", self.mines.data)

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Turn whatever is wrong with the position into an error on its field."""
        try:
            yield
        except UnreadablePosition as error:
            self.refuse(
                "mines" if error.flaw is Flaw.NO_TOTAL else "position", why_unreadable(error)
            )
        except ImpossibleSize as error:
            self.refuse("mines", why_impossible(error))
        except (NoAnalysis, Busy) as error:
            self.refuse("position", str(error))


@blueprint.url_value_preprocessor
def _allow_a_file(_endpoint: str | None, _values: object) -> None:
    """Raise the limit on the body. A `before_request` would run after the body was read."""
    request.max_content_length = LARGEST_REQUEST


@blueprint.before_request
def _unless_switched_off() -> None:
    if not current_app.config["ANALYSER"]:
        raise RequestRefused(_("The analyser is switched off on this server."), 404)


@blueprint.route("", methods=["GET", "POST"])
def analyse() -> ResponseReturnValue:
    form, analysis = _form_for_address(), None
    if upload := request.files.get("file"):
        form.position.data = webencodings.decode(upload.read(), "utf-8")[0]
    with form.refusing():
        if form.validate_on_submit():
            checked_odds(position := form.read())
            return see_other(".analyse", **address_of(position))
        if "rows" in request.args and not form.is_draft:
            analysis = analysis_of(form.read())
    return form.page("learn/analyse.html", analysis=analysis)


@blueprint.get("/position.mine")
def save() -> ResponseReturnValue:
    form = _form_for_address()
    with form.refusing():
        response = Response(write_mine_file(form.read()), mimetype="text/plain")
        response.headers.set("Content-Disposition", "attachment", filename="position.mine")
        return response
    return form.page("learn/analyse.html", analysis=None)


def _form_for_address() -> PositionForm:
    rows = request.args.get("rows", "").replace("-", "\n")
    return PositionForm(position=rows, mines=request.args.get("mines", type=int))
