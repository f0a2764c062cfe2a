"""The teacher's say over who is in a room, and under what name."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import pupil_in, taught_room
from webapp.classroom.rooms.forms import NameForm
from webapp.classroom.rooms.invitation import invitation_to
from webapp.classroom.rooms.names import BadName
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.running import remove_pupil
from webapp.classroom.rounds.store import rounds, teams
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("roster", __name__, url_prefix="/rooms/<code>/pupils/<int:pupil_id>")


@blueprint.route("", methods=["GET", "POST"])
def pupil(code: str, pupil_id: int) -> ResponseReturnValue:
    """Show what she can do about one pupil. Posting the page's own form renames them."""
    room = taught_room(code)
    pupil = pupil_in(room, pupil_id)
    form = NameForm(name=pupil.name)
    if form.validate_on_submit():
        try:
            with writing(erases=True) as db:
                pupils.rename(db, room, pupil, form.name.data or "", by_teacher=True)
            return see_other("teacher.room", code=code)
        except BadName as error:
            form.refuse("name", str(error))
    return form.page(
        "classroom/teacher/pupil.html",
        code=code,
        pupil=pupil,
        seat=invitation_to(room, pupil.seat_code) if pupil.seat_code else None,
        teams=rounds.next_rules(get_db(), room).teams,
    )


@blueprint.post("/seat")
def hand_back(code: str, pupil_id: int) -> ResponseReturnValue:
    with writing() as db:
        pupils.offer_seat(db, pupil_in(taught_room(code), pupil_id))
    return see_other(".pupil", code=code, pupil_id=pupil_id)


@blueprint.post("/team")
def move(code: str, pupil_id: int) -> ResponseReturnValue:
    team = request.form.get("team", -1, int)
    with writing() as db:
        room = taught_room(code)
        if team not in range(rounds.next_rules(db, room).teams):
            raise RequestRefused(_("This room has no such team now."))
        teams.move(db, pupil_in(room, pupil_id), team)
    return see_other("teacher.room", code=code)


@blueprint.get("/remove")
def ask_to_remove(code: str, pupil_id: int) -> str:
    pupil = pupil_in(taught_room(code), pupil_id)
    return render_template("classroom/teacher/remove.html", code=code, pupil=pupil)


@blueprint.post("/remove")
def remove(code: str, pupil_id: int) -> ResponseReturnValue:
    with writing(erases=True) as db:
        room = taught_room(code)
        remove_pupil(db, room, pupil_in(room, pupil_id))
    return see_other("teacher.room", code=code)
