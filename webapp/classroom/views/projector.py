"""What the whole class sees. Its address gives no control over the room."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.room import Slide
from webapp.classroom.scoreboard import scoreboard_of
from webapp.classroom.views.access import as_projector
from webapp.classroom.views.debriefing import ended_round, place_in
from webapp.classroom.views.invitation import invitation_to
from webapp.web.addresses import see_other

blueprint = Blueprint("projector", __name__, url_prefix="/projector/<key>")


@blueprint.get("")
def screen(key: str) -> str:
    """It shows what the teacher picks on her own page."""
    with as_projector(key) as visit:
        room, latest = visit.room, visit.latest
        if not latest or latest.is_running or room.slide is Slide.SCORES:
            return render_template(
                "classroom/projector.html",
                room=room,
                scoreboard=scoreboard_of(*visit),
                invitation=invitation_to(room),
                now=visit.now,
            )
        round_ = ended_round(visit, room.showing.round if room.showing else latest.number)
        place = place_in(visit.db, room, round_)
    return render_template("classroom/debrief.html", room=room, place=place)


@blueprint.get("/rounds/<int:number>")
def debrief(key: str, number: int) -> ResponseReturnValue:
    with as_projector(key) as visit:
        round_, latest = ended_round(visit, number), visit.latest
        # A debrief left on the screen gives way to the next round, unless it was looked up since.
        if latest and latest.is_running and latest.number > request.args.get("after", number, int):
            return see_other(".screen", key=key)
        place = place_in(visit.db, visit.room, round_)
    return render_template(
        "classroom/debrief.html", room=visit.room, place=place, has_way_back=True
    )
