"""What the whole class sees. Its address gives no control over the room."""

from flask import Blueprint, render_template

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief.agenda import debrief_of
from webapp.classroom.debrief.views import ended_round
from webapp.classroom.rooms.invitation import invitation_to
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.running import latest_round
from webapp.classroom.rounds.scoreboard import scoreboard_of
from webapp.classroom.rounds.store import rounds
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("projector", __name__)


@blueprint.get("/projector/<key>")
def screen(key: str) -> str:
    """Show the scores or a debrief, whichever the teacher has picked on her own page."""
    db = get_db()
    if not (room := rooms.with_projector_key(db, key)):
        raise RequestRefused(_("This projector address is damaged, or its room has closed."), 404)
    if room.debrief:
        debrief = debrief_of(room, ended_round(room, room.debrief.round))
        return render_template("classroom/debrief/projector.html", debrief=debrief)
    return render_template(
        "classroom/projector.html",
        room=room,
        scoreboard=scoreboard_of(db, room, latest_round(room)),
        rules=rounds.next_rules(db, room),
        invitation=invitation_to(room),
    )
