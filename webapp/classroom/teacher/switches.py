"""The buttons that set one thing about a room. Each names the state that it wants."""

from dataclasses import replace
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.room import DebriefStage
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.running import latest_round
from webapp.lan import lan_addresses
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_CHANGES: dict[str, dict[str, Any]] = {
    "lock": {"locked": True},
    "unlock": {"locked": False},
    "made_up_names": {"made_up_names": True},
    "own_names": {"made_up_names": False},
    "teams_only": {"teams_only": True},
    "pupils_too": {"teams_only": False},
}


def is_pressed() -> bool:
    return bool(request.form.keys() & {*_CHANGES, "address", "show_scores", "show_debrief"})


def press(code: str, draft: str | None) -> ResponseReturnValue:
    """Set what was pressed. The `draft` of the next round's rules goes along, so none is lost."""
    form = request.form
    with writing() as db:
        room = taught_room(code)
        latest = latest_round(room)
        if "show_debrief" in form and latest and not latest.is_running:
            rooms.project_debrief(db, room, DebriefStage(latest.number))
            return see_other("debrief.page", code=code, number=latest.number, draft=draft)
        if "show_scores" in form:
            rooms.project_debrief(db, room, None)
        if "address" in form:
            if form["address"] not in lan_addresses():
                raise RequestRefused(_("This computer is no longer on that network."))
            room = replace(room, address=form["address"])
        for name in form.keys() & _CHANGES:
            room = replace(room, **_CHANGES[name])
        rooms.save_switches(db, room)
    return see_other("teacher.room", code=code, draft=draft)
