"""A pupil's rounds that have ended."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db
from webapp.classroom.rounds.seat import seat_in
from webapp.classroom.rounds.store import rounds
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("past", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/review")
def review(code: str) -> ResponseReturnValue:
    seat = seat_in(code)
    round_ = seat.latest
    if "round" in request.args:
        round_ = rounds.numbered(get_db(), seat.room, request.args.get("round", 0, int))
    entry = seat.about(round_).entry_in(round_)
    if not entry or entry.round.is_running:
        raise RequestRefused(_("You can review your board once its round has ended."))
    return entry.round.rules.kind.review(entry)


@blueprint.get("/my-rounds")
def my_rounds(code: str) -> str:
    seat = seat_in(code)
    ended = [round_ for round_ in rounds.in_room(get_db(), seat.room) if not round_.is_running]
    return render_template(
        "classroom/pupil/my_rounds.html",
        seat=seat.about(ended[-1] if ended else None),
        entries=[entry for round_ in ended if (entry := seat.entry_in(round_))],
    )
