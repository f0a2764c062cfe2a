"""Who is asking, and which rooms they may see. The session holds only a random visitor id."""

import secrets

from flask import session

from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.room import Pupil, Room, SeatLoss
from webapp.classroom.rooms.store import pupils, rooms
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.words.language import _

_ROOMS_REMEMBERED = 3


class NoSeat(RequestRefused):
    def __init__(self, reason: str) -> None:
        super().__init__(reason, 403)


def visitor() -> str:
    """Return this browser's id. It is empty until the browser has seen a way into a room."""
    return str(session.get("visitor", ""))


def welcome_visitor() -> str:
    """Return this browser's id, after giving it one if need be.

    The id comes with the form, so that sending the form twice takes one seat.
    """
    if not visitor():
        session["visitor"] = secrets.token_urlsafe(16)
    return visitor()


def remember_room(room: Room) -> None:
    """Let this browser be told if the room is deleted. Telling anyone would confirm guesses."""
    others = [code for code in session.get("rooms", "").split() if code != room.code]
    session["rooms"] = " ".join([room.code, *others][:_ROOMS_REMEMBERED])


def taught_room(code: str) -> Room:
    """Return the room with this code, or refuse the request if it is not from its teacher."""
    for room in rooms.taught_by(get_db(), visitor()):
        if room.code == code:
            return room
    # The same answer whether or not the room exists, or codes could be tried here.
    reason = _(
        "Only the teacher who opened this room can do that. If that is you, use the same "
        "browser or the room's private link. The room may also have been deleted."
    )
    raise RequestRefused(damaged_cookie_note() or reason, 403)


def pupil_in(room: Room, pupil_id: int) -> Pupil:
    for pupil in pupils.in_room(get_db(), room):
        if pupil.id == pupil_id:
            return pupil
    raise RequestRefused(_("That pupil is no longer in this room."), 404)


def seated_pupil(code: str) -> tuple[Room, Pupil]:
    """Return the room with this code and this browser's pupil in it, or raise `NoSeat`."""
    db = get_db()
    room = rooms.with_code(db, code)
    if room and (pupil := pupils.seated(db, room, visitor())):
        return room, pupil
    if not room and code in session.get("rooms", "").split():
        raise NoSeat(_("That room is gone: its teacher deleted it."))
    raise NoSeat(_why_no_seat(pupils.loss_of(db, room, visitor()) if room else None))


def _why_no_seat(loss: SeatLoss | None) -> str:
    if loss is SeatLoss.REMOVED:
        return _("Your teacher removed you from this room.")
    if loss is SeatLoss.MOVED:
        return _(
            "Your seat was moved to another device. To bring it back, join with your private "
            "code, or ask your teacher for a seat code."
        )
    reason = _("This browser has no seat in a room with that code. Join it, or ask your teacher.")
    return damaged_cookie_note() or reason
