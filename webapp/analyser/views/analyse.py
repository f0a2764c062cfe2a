"""The analyser's page. A position that it accepts gets an address of its own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import webencodings
from flask import Blueprint, Response, current_app, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage
from wtforms import TextAreaField

from webapp.analyser.analysis import NoAnalysis, analysis_of, checked_odds
from webapp.game.grid import Cell
from webapp.game.notation import (
    PositionFlaw,
    UnreadablePosition,
    address_of,
    position_at,
    read_position,
    write_position,
)
from webapp.game.position import HIT, Position
from webapp.game.sizes import ImpossibleSize
from webapp.own_questions.views import form_asking
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.web.forms import Form, NumberField
from webapp.web.solver_queue import Busy
from webapp.words.labels import why_impossible
from webapp.words.language import _, sentences
from webapp.words.positions import margin_note, what_was_left_out, why_unreadable

blueprint = Blueprint("analyser", __name__, url_prefix="/analyse")

LONGEST_TEXT = 64_000
# Far more than a position needs, so that a picture chosen by mistake is refused in the form.
LARGEST_REQUEST = 1024 * 1024

_NOT_TEXT = re.compile(r"[\x00-\x08]|\A%PDF")
# What the result quotes of the text must fit in its address, beside a 50×50 position.
_LINES_QUOTED, _LONGEST_QUOTE = 3, 30


class PositionForm(Form):
    position = TextAreaField()
    mines = NumberField()

    def take(self, file: FileStorage) -> None:
        """Put a file's text in place of what was pasted, or raise `NoAnalysis` if it has none."""
        text = webencodings.decode(file.read(), "utf-8")[0]
        if not text.strip() or len(text) > LONGEST_TEXT or _NOT_TEXT.search(text):
            raise NoAnalysis(
                _(
                    "That file holds no position as text. The analyser reads text files, such as "
                    ".mine, .board and .txt. It cannot read pictures, PDFs or replays."
                )
            )
        self.position.data = text

    def query(self) -> dict[str, object]:
        """Return the query of the result's address, which also quotes what was ignored."""
        text = self.position.data or ""
        if len(text) > LONGEST_TEXT:
            raise NoAnalysis(_("The text may have up to {most} characters.", most=LONGEST_TEXT))
        position, left_out = read_position(text, self.mines.data)
        lines = text.splitlines()
        quoted = [_shortened(lines[number - 1]) for number in left_out.lines[:_LINES_QUOTED]]
        try:
            checked_odds(position)
        except NoAnalysis as error:
            raise NoAnalysis(sentences(str(error), what_was_left_out(left_out))) from None
        return address_of(position) | {
            "ignored": quoted,
            "more": len(left_out.lines) - len(quoted) or None,
            "corner": "{}-{}".format(*left_out.corner) if left_out.has_margin else None,
            "unused": self.mines.data if self.mines.data != position.size.mines else None,
        }

    def to_edit(self) -> dict[str, object] | None:
        """Return the builder's query for the text, even if it is impossible, unless unreadable."""
        with suppress(UnreadablePosition, ImpossibleSize):
            if len(text := self.position.data or "") <= LONGEST_TEXT:
                return address_of(read_position(text, self.mines.data)[0])
        return None

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Turn whatever is wrong with the position into an error on its field."""
        try:
            yield
        except UnreadablePosition as error:
            self.refuse(
                "mines" if error.flaw is PositionFlaw.NO_TOTAL else "position",
                why_unreadable(error),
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
def unless_switched_off() -> None:
    if not current_app.config["ANALYSER"]:
        raise RequestRefused(_("The analyser is switched off on this server."), 404)


@blueprint.route("", methods=["GET", "POST"])
def analyse() -> ResponseReturnValue:
    form, analysis = _form_for_address(), None
    with form.refusing():
        if form.validate_on_submit():
            if file := request.files.get("file"):
                form.take(file)
            name = _shortened(file.filename or "") if file else None
            return see_other(".analyse", **form.query(), file=name)
        if "rows" in request.args and not form.is_draft:
            analysis = analysis_of(_position_in_address())
    asking = form_asking(analysis.odds, analysis.position) if analysis else None
    return form.page(
        "analyser/analyse.html", analysis=analysis, ask_form=asking, margin=_margin_in_address()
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


def _margin_in_address() -> str:
    corner = list(map(int, re.findall(r"\d{1,5}", request.args.get("corner", ""))))
    return margin_note(Cell(*corner)) if len(corner) == 2 else ""


def _shortened(text: str) -> str:
    text = text.strip()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _form_for_address() -> PositionForm:
    rows = request.args.get("rows", "").replace("-", "\n")
    return PositionForm(position=rows, mines=request.args.get("mines", type=int))
