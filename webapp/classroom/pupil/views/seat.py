"""What a pupil can do about their own seat: read its code, change its name, and sign out."""

from dataclasses import replace

from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.forms import NameForm
from webapp.classroom.rooms.names import BadName
from webapp.classroom.rooms.nicknames import nickname
from webapp.classroom.rooms.sign_out import forget_pages
from webapp.classroom.rooms.store import pupils, seats
from webapp.classroom.rounds.seat import Seat
from webapp.classroom.saving.pupil_file import pupil_file
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.get("/seat")
def own_seat(seat: Seat) -> str:
    return render_template("classroom/pupil/seat.html", seat=seat)


@blueprint.get("/seat/file")
def own_file(seat: Seat) -> Response:
    return pupil_file(get_db(), seat.room, seat.pupil)


@blueprint.post("/seat")
def sign_out(seat: Seat) -> ResponseReturnValue:
    with writing() as db:
        seats.sign_out(db, _seat_of_this_page(seat.read_again()).pupil, visitor())
    return forget_pages(see_other("join.join"))


@blueprint.route("/name", methods=["GET", "POST"])
def rename(seat: Seat) -> ResponseReturnValue:
    seat = _seat_of_this_page(seat)
    if not seat.may_change_name:
        raise RequestRefused(_("Only your teacher can change your name."), 403)
    form = NameForm(name=seat.pupil.name)
    if form.validate_on_submit():
        try:
            with writing() as db:
                pupil = _seat_of_this_page(seat.read_again()).pupil
                chosen = nickname(db, seat.room, form.name.data or "", pupil)
                # Once there are marks, the teacher must still be able to tell whose they are.
                former = pupil.former_name or (pupil.name if seat.latest else None)
                pupils.save(db, pupil._replace(name=chosen, former_name=former))
            return seat.go_back()
        except BadName as error:
            form.refuse("name", str(error))
    return form.page("classroom/pupil/name.html", seat=seat)


def _seat_of_this_page(seat: Seat) -> Seat:
    """Return the seat that the form was made for, even if another tab has since taken another."""
    if not seat.is_anothers_page:
        return seat
    for pupil in seats.held_by(get_db(), seat.room, visitor()):
        if pupil.id == request.args.get("seat", type=int):
            return replace(seat, pupil=pupil)
    raise RequestRefused(_("That page was another pupil's, so nothing was changed."))
