"""The blueprint of a pupil's pages, and the one guard that keeps them for those with a seat."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.rooms.access import NoSeat
from webapp.classroom.rounds.seat import NotPlayed, seat_in

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")


@blueprint.before_request
def _require_a_seat() -> None:
    """Give the view its `seat` in place of the code."""
    assert request.view_args
    request.view_args["seat"] = seat_in(request.view_args.pop("code"))


@blueprint.errorhandler(NoSeat)
def _no_seat(error: NoSeat) -> ResponseReturnValue:
    return render_template("classroom/pupil/no_seat.html", reason=str(error)), error.status


@blueprint.errorhandler(NotPlayed)
def _not_played(error: NotPlayed) -> ResponseReturnValue:
    return error.seat.go_back(error.note)
