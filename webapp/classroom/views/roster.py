"""The teacher's say over who is in a room, and under what name."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson
from webapp.classroom.forms import NameForm
from webapp.classroom.names import BadName
from webapp.classroom.room import Pupil
from webapp.classroom.store import pupils, teams
from webapp.classroom.views.access import Visit, as_host, database
from webapp.classroom.views.invitation import invitation_to
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("roster", __name__, url_prefix="/rooms/<code>/pupils/<int:pupil_id>")


@blueprint.route("", methods=["GET", "POST"])
def pupil(code: str, pupil_id: int) -> ResponseReturnValue:
    """Posting this page's own form renames the pupil."""
    with as_host(code, database().reading) as visit:
        pupil = pupil_in(visit, pupil_id)
    form = NameForm(name=pupil.name)
    if form.validate_on_submit():
        try:
            with as_host(code, database().erasing) as visit:
                pupil = pupil_in(visit, pupil_id)
                pupils.rename(visit.db, visit.room, pupil, form.name.data or "", by_teacher=True)
            return see_other("host.room", code=code)
        except BadName as error:
            form.refuse("name", str(error))
    seat = invitation_to(visit.room, pupil.seat_code) if pupil.seat_code else None
    return form.page(
        "classroom/pupil.html", code=code, pupil=pupil, seat=seat, teams=visit.room.rules.teams
    )


@blueprint.post("/seat")
def hand_back(code: str, pupil_id: int) -> ResponseReturnValue:
    with as_host(code, database().writing) as visit:
        pupils.offer_seat(visit.db, pupil_in(visit, pupil_id))
    return see_other(".pupil", code=code, pupil_id=pupil_id)


@blueprint.post("/team")
def move(code: str, pupil_id: int) -> ResponseReturnValue:
    team = request.form.get("team", -1, int)
    with as_host(code, database().writing) as visit:
        if team not in range(visit.room.rules.teams):
            raise RequestRefused(_("This room has no such team now."))
        teams.move(visit.db, pupil_in(visit, pupil_id), team)
    return see_other("host.room", code=code)


@blueprint.get("/remove")
def ask_to_remove(code: str, pupil_id: int) -> str:
    with as_host(code, database().reading) as visit:
        pupil = pupil_in(visit, pupil_id)
    return render_template("classroom/remove.html", code=code, pupil=pupil)


@blueprint.post("/remove")
def remove(code: str, pupil_id: int) -> ResponseReturnValue:
    with as_host(code, database().erasing) as visit:
        lesson.remove(visit.db, pupil_in(visit, pupil_id), visit.latest)
    return see_other("host.room", code=code)


def pupil_in(visit: Visit, pupil_id: int) -> Pupil:
    for pupil in pupils.in_room(visit.db, visit.room):
        if pupil.id == pupil_id:
            return pupil
    raise RequestRefused(_("That pupil is no longer in this room."), 404)
