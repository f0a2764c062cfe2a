"""The teacher's say over who is in a room, and under what name."""

from sqlite3 import Connection

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from webapp.classroom.forms import NameForm
from webapp.classroom.names import BadName
from webapp.classroom.room import Pupil, Room
from webapp.classroom.store import pupils, rooms
from webapp.classroom.views.access import as_host
from webapp.classroom.views.invitation import invitation_to
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("roster", __name__, url_prefix="/rooms/<code>")


@blueprint.post("/door")
def door(code: str) -> ResponseReturnValue:
    """Each button names the state that it wants, so a form sent twice acts once."""
    form = request.form
    with as_host(code) as (db, room):
        if "lock" in form or "unlock" in form:
            rooms.set_locked(db, room, "lock" in form)
        if "made_up_names" in form or "own_names" in form:
            rooms.set_made_up_names(db, room, "made_up_names" in form)
    return see_other("host.room", code=code)


@blueprint.route("/pupils/<int:pupil_id>", methods=["GET", "POST"])
def pupil(code: str, pupil_id: int) -> ResponseReturnValue:
    """Posting this page's own form renames the pupil."""
    with as_host(code) as (db, room):
        pupil = _pupil(db, room, pupil_id)
        form = NameForm(name=pupil.name)
        if form.validate_on_submit():
            try:
                pupils.rename(db, room, pupil, form.name.data or "")
                return see_other("host.room", code=code)
            except BadName as error:
                form.refuse("name", str(error))
    seat = invitation_to(pupil.seat_code) if pupil.seat_code else None
    return form.page("classroom/pupil.html", code=code, pupil=pupil, seat=seat)


@blueprint.post("/pupils/<int:pupil_id>/seat")
def hand_back(code: str, pupil_id: int) -> ResponseReturnValue:
    with as_host(code) as (db, room):
        pupils.offer_seat(db, _pupil(db, room, pupil_id))
    return see_other(".pupil", code=code, pupil_id=pupil_id)


@blueprint.post("/pupils/<int:pupil_id>/remove")
def remove(code: str, pupil_id: int) -> ResponseReturnValue:
    with as_host(code) as (db, room):
        pupils.remove(db, _pupil(db, room, pupil_id))
    return see_other("host.room", code=code)


def _pupil(db: Connection, room: Room, pupil_id: int) -> Pupil:
    for pupil in pupils.in_room(db, room):
        if pupil.id == pupil_id:
            return pupil
    raise RequestRefused(_("That pupil is no longer in this room."), 404)
