"""A pupil's frame and the teacher's. They stand outside the guards, to show any refusal inside."""

import sqlite3
from contextlib import suppress

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.classroom.db.connection import get_db
from webapp.classroom.db.failures import explain
from webapp.classroom.kinds import kind_of
from webapp.classroom.rooms.access import NoSeat, taught_room
from webapp.classroom.rooms.network import is_reached
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.frames import blank_frame, news_frame
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.round import Round, phase_of
from webapp.classroom.rounds.seat import FACTS, TIME_UP, Seat, seat_in
from webapp.web.errors import RequestRefused
from webapp.words.language import _

# Not under the board's address, whose cookie changes with each move and would void a kept answer.
blueprint = Blueprint("news", __name__, url_prefix="/news")


@blueprint.get("/<code>")
def for_pupil(code: str) -> Response:
    try:
        seat = seat_in(code)
    except NoSeat:
        way_on = url_for("pupil.room", code=code)
        return news_frame(news=_("You no longer have this seat. See why"), way_on=way_on)
    # Unless the class has moved on, the way on stays with the homework that the page showed.
    homework = None if _is_called_to_class(seat) else request.args.get("round")
    return news_frame(news=_news_for(seat), way_on=url_for("pupil.room", code=code, round=homework))


@blueprint.get("/<code>/live")
def live(code: str) -> ResponseReturnValue:
    """Show others' moves. Once the round has changed it stays blank, and the news says why."""
    with suppress(NoSeat):
        if (entry := seat_in(code).entry_on_page()) and (
            frame := kind_of(entry.round.rules).live(entry)
        ):
            return frame
    return blank_frame()


@blueprint.get("/host/<code>")
def for_teacher(code: str) -> Response:
    room = taught_room(code)
    seated = pupils.in_room(get_db(), room)
    return news_frame(
        news=_round_news(latest_round(room)),
        way_on=url_for("teacher.room", code=code),
        names=[pupil.name for pupil in seated if pupil.is_here],
        missing=[pupil.name for pupil in seated if not pupil.is_here],
        is_reached=is_reached(),
    )


@blueprint.errorhandler(RequestRefused)
def _refused(error: RequestRefused) -> ResponseReturnValue:
    return news_frame(trouble=str(error)), error.status


@blueprint.errorhandler(sqlite3.DatabaseError)
def _keep_trying(error: sqlite3.DatabaseError) -> ResponseReturnValue:
    return news_frame(trouble=explain(error)), 503


def _news_for(seat: Seat) -> str:
    if seat.is_anothers_page:
        return _("Go on as {name}", name=seat.pupil.name)
    facts, round_news = seat.facts, _round_news(seat.latest)
    changed = {name for name in FACTS if facts.get(name) != request.args.get(name)}
    if "asked" in changed and seat.room.asking:
        return _("Join the debrief")
    if "lesson" in changed and seat.room.lesson_page:
        return _("Follow the lesson")
    if round_news or not changed:
        return round_news
    if "time" in changed:
        return (
            _("Your time is up")
            if facts.get("time", TIME_UP) == TIME_UP
            else _("You have more time")
        )
    return (
        _("Your teacher changed your name or team") if "who" in changed else _("Back to the class")
    )


def _is_called_to_class(seat: Seat) -> bool:
    return bool(seat.room.asking or seat.room.lesson_page or _round_news(seat.latest))


def _round_news(latest: Round | None) -> str:
    if latest is None or request.args.get("phase") == str(phase_of(latest)):
        return ""
    if not latest.is_running:
        return _("Round {number} is over", number=latest.number)
    if latest.is_homework:
        return _("There is new homework")
    return _("Round {number} has started", number=latest.number)
