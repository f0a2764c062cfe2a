"""What the whole class sees. Its address gives no control over the room."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.debrief import Misses, heat_map, misses_in, most_missed_in
from webapp.classroom.room import Room, Slide
from webapp.classroom.scoreboard import scoreboard_of
from webapp.classroom.store import rooms, rounds
from webapp.classroom.views.access import as_projector, visitor
from webapp.classroom.views.invitation import invitation_to
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("projector", __name__, url_prefix="/projector/<key>")


@blueprint.get("")
def screen(key: str) -> str:
    """It shows what the teacher picks on her own page."""
    with as_projector(key) as (db, room, latest, now):
        if not latest or latest.is_running or room.slide is Slide.SCORES:
            scoreboard = scoreboard_of(db, room, latest, now)
            misses = None
        else:
            misses = misses_in(db, latest)
    if latest and misses:
        return _debrief(room, latest.number, misses)
    invitation = invitation_to(room)
    return render_template(
        "classroom/projector.html", room=room, scoreboard=scoreboard, invitation=invitation
    )


@blueprint.get("/rounds/<int:number>")
def debrief(key: str, number: int) -> ResponseReturnValue:
    with as_projector(key) as (db, room, latest, now):
        round_ = rounds.numbered(db, room, number)
        if not latest or not round_ or round_.is_running:
            raise RequestRefused(_("A round's debrief opens once that round has ended."), 404)
        # A debrief left on the screen gives way to the next round, unless it was looked up since.
        if latest.number > request.args.get("after", number, int) and latest.is_running:
            return see_other(".screen", key=key)
        misses = misses_in(db, round_)
        is_host = room in rooms.hosted_by(db, visitor(), now)
    return _debrief(room, number, misses, with_ways_back=True, is_host=is_host)


def _debrief(room: Room, number: int, misses: Misses, **links: bool) -> str:
    return render_template(
        "classroom/debrief.html",
        room=room,
        number=number,
        any_hit=bool(misses.hits),
        heat_map=heat_map(misses),
        most_missed=most_missed_in(misses),
        **links,
    )
