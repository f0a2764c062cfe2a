"""The small frame that follows the lesson for a page which must not reload under its user."""

import sqlite3

from flask import Blueprint, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.classroom.db.connection import get_db
from webapp.classroom.db.failures import explain
from webapp.classroom.rooms.access import NoSeat, taught_room
from webapp.classroom.rooms.network import is_reached
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.round import Round, phase_of
from webapp.classroom.rounds.running import latest_round
from webapp.classroom.rounds.seat import TIME_UP, Seat, seat_in
from webapp.web.errors import RequestRefused
from webapp.web.preferences import choose_here, chosen
from webapp.words.language import _

blueprint = Blueprint("news", __name__, url_prefix="/rooms/<code>")

_REFRESH = "refresh"  # The preference. A move loads the frame anew, so its address cannot hold it.


@blueprint.get("/news")
def for_pupil(code: str) -> Response:
    try:
        news = _news_for(seat_in(code))
    except NoSeat:
        news = _("You have left the room")
    return _frame(news=news, way_on="pupil.room", code=code)


@blueprint.get("/host/news")
def for_teacher(code: str) -> Response:
    room = taught_room(code)
    return _frame(
        news=_round_news(latest_round(room)),
        way_on="teacher.room",
        code=code,
        names=[pupil.name for pupil in pupils.in_room(get_db(), room)],
        is_reached=is_reached(),
    )


@blueprint.errorhandler(RequestRefused)
def _refused(error: RequestRefused) -> ResponseReturnValue:
    return _frame(trouble=str(error)), error.status


@blueprint.errorhandler(sqlite3.DatabaseError)
def _keep_trying(error: sqlite3.DatabaseError) -> ResponseReturnValue:
    return _frame(trouble=explain(error)), 503


def _news_for(seat: Seat) -> str:
    if seat.is_anothers_page:
        return _("Go on as {name}", name=seat.pupil.name)
    cue, round_news = seat.cue, _round_news(seat.latest)
    if cue == request.args.get("cue", ""):
        return round_news
    if seat.room.asking:
        return _("Join the debrief")
    return round_news or (_("Your time is up") if cue == TIME_UP else _("Back to the room"))


def _round_news(latest: Round | None) -> str:
    if latest is None or request.args.get("phase") == str(phase_of(latest)):
        return ""
    if latest.is_running:
        return _("Round {number} has started", number=latest.number)
    return _("Round {number} is over", number=latest.number)


def _frame(**context: object) -> Response:
    switched = request.args.get(_REFRESH)
    refreshes = (switched or chosen(_REFRESH)) != "off"
    template = "classroom/veil.html" if "veil" in request.args else "classroom/news.html"
    response = make_response(render_template(template, refreshes=refreshes, **context))
    if switched in ("on", "off") and switched != chosen(_REFRESH):
        choose_here(_REFRESH, switched, response)
    return response
