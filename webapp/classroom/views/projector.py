"""What the whole class sees. Its address gives no control over the room."""

import time
from sqlite3 import Connection

from flask import Blueprint, render_template

from webapp.classroom.debrief import heat_map, misses_in, most_missed_in
from webapp.classroom.room import Room
from webapp.classroom.scoreboard import scoreboard_of
from webapp.classroom.store import rooms, rounds
from webapp.classroom.views.access import database
from webapp.classroom.views.invitation import invitation_to
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("projector", __name__, url_prefix="/projector/<key>")


@blueprint.get("")
def scoreboard(key: str) -> str:
    now = time.time()
    with database().reading() as db:
        room = _room(db, key, now)
        scoreboard = scoreboard_of(db, room, now)
    return render_template(
        "classroom/projector.html",
        key=key,
        scoreboard=scoreboard,
        invitation=invitation_to(room.code),
        locked=room.locked,
    )


@blueprint.get("/rounds/<int:number>")
def debrief(key: str, number: int) -> str:
    now = time.time()
    with database().reading() as db:
        over = {
            r.number: r for r in rounds.in_room(db, _room(db, key, now)) if not r.is_running(now)
        }
        if number not in over:
            raise RequestRefused(_("A round's debrief opens once that round has ended."), 404)
        misses = misses_in(db, over[number])
    return render_template(
        "classroom/debrief.html",
        key=key,
        number=number,
        numbers=list(over),
        heat_map=heat_map(misses),
        most_missed=most_missed_in(misses),
    )


def _room(db: Connection, key: str, now: float) -> Room:
    if room := rooms.with_projector_key(db, key, now):
        return room
    raise RequestRefused(_("This projector address is damaged, or its room has closed."), 404)
