"""The small frames that follow the lesson for a page which must not reload under its user."""

from flask import Blueprint, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.classroom.room import Round, phase_of
from webapp.classroom.store import pupils
from webapp.classroom.views.access import NoSeat, as_host, as_pupil, database
from webapp.classroom.views.reach import is_reached
from webapp.classroom.views.seats import TIME_UP, cue_for, is_anothers
from webapp.web.errors import RequestRefused
from webapp.web.preferences import choose_here, chosen
from webapp.words.language import _

blueprint = Blueprint("pulse", __name__, url_prefix="/rooms/<code>")

_REFRESH = "refresh"  # The preference. A move loads the frame anew, so its address cannot hold it.


@blueprint.get("/pulse")
def pupil(code: str) -> Response:
    try:
        with as_pupil(code, database().reading) as (visit, pupil):
            cued = _cued(cue_for(visit, pupil))
        news = cued if cued and visit.room.asking else _news(visit.latest) or cued
        if is_anothers(pupil):
            news = _("Go on as {name}", name=pupil.name)
    except NoSeat:
        news = _("You have left the room")
    return _frame(news=news, way_on="pupil.room", code=code)


@blueprint.get("/host/pulse")
def host(code: str) -> Response:
    with as_host(code, database().reading) as visit:
        names = [pupil.name for pupil in pupils.in_room(visit.db, visit.room)]
    news = _news(visit.latest)
    return _frame(news=news, way_on="host.room", code=code, names=names, is_reached=is_reached())


@blueprint.errorhandler(RequestRefused)
def _keep_trying(error: RequestRefused) -> ResponseReturnValue:
    return _frame(trouble=str(error)), error.status


def _news(latest: Round | None) -> str:
    if latest is None or request.args.get("phase") == str(phase_of(latest)):
        return ""
    if latest.is_running:
        return _("Round {number} has started", number=latest.number)
    return _("Round {number} is over", number=latest.number)


def _cued(cue: str) -> str:
    if cue == request.args.get("cue", ""):
        return ""
    if cue == TIME_UP:
        return _("Your time is up")
    return _("Join the debrief") if cue else _("Back to the room")


def _frame(**context: object) -> Response:
    switched = request.args.get(_REFRESH)
    refreshes = (switched or chosen(_REFRESH)) != "off"
    response = make_response(
        render_template("classroom/pulse.html", refreshes=refreshes, **context)
    )
    if switched in ("on", "off") and switched != chosen(_REFRESH):
        choose_here(_REFRESH, switched, response)
    return response
