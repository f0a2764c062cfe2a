"""Who is asking, and which rooms they may see. The session holds only a random visitor id."""

import secrets
import time
from contextlib import suppress
from sqlite3 import Connection, OperationalError

from flask import session

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.room import SECONDS_HERE, Pupil, Room, SeatLoss
from webapp.classroom.rooms.store import pupils, rooms, seats
from webapp.web.compression import holds_a_secret
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.words.language import _

_ROOMS_REMEMBERED = 3
_ROOMS_LEFT = 30  # A cookie has little room.
_DAY = 24 * 60 * 60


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


def sign_out_teacher(db: Connection) -> None:
    """Give up this browser's rooms, and their projectors, whose addresses its history keeps."""
    codes = [room.code for room in rooms.taught_by(db, visitor())] + session.get("left", "").split()
    session["left"] = " ".join(list(dict.fromkeys(codes))[:_ROOMS_LEFT])
    rooms.sign_out_teacher(db, visitor())


def projected_room(key: str) -> Room:
    holds_a_secret()
    if not (room := rooms.with_projector_key(get_db(), key)):
        raise RequestRefused(_("This projector address is damaged, or its class has closed."), 404)
    return taught_room(room.code) if room.code in session.get("left", "").split() else room


def taught_room(code: str) -> Room:
    """Return the room with this code, or refuse the request if it is not from its teacher."""
    holds_a_secret()
    room = rooms.with_code(get_db(), code)
    if room and rooms.is_taught_by(get_db(), room, visitor()):
        if abs(time.time() - room.active_at) > _DAY:
            # A full disk must not keep her from reading what is there.
            with suppress(OperationalError), writing() as db:
                rooms.note_use(db, room)
        return room
    # The same answer whether or not the room exists, or codes could be tried here.
    reason = _(
        "Only the teacher who opened this class can do that. If that is you, use the same "
        "browser or the class's private link. The class may also have been deleted."
    )
    raise RequestRefused(damaged_cookie_note() or reason, 403)


def pupil_in(room: Room, pupil_id: int) -> Pupil:
    for pupil in pupils.ever_in(get_db(), room):
        if pupil.id == pupil_id:
            return pupil
    raise RequestRefused(_("That pupil is no longer in this class."), 404)


def seated_pupil(code: str) -> tuple[Room, Pupil]:
    """Return the room with this code and this browser's pupil in it, or raise `NoSeat`."""
    db = get_db()
    room = rooms.with_code(db, code)
    if room and (pupil := seats.in_use(db, room, visitor())):
        if abs(time.time() - pupil.seen_at) > SECONDS_HERE / 2:
            with suppress(OperationalError), writing():
                pupils.note_seen(db, pupil)
        return room, pupil
    if not room and code in session.get("rooms", "").split():
        raise NoSeat(_("That class is gone: its teacher deleted it."))
    raise NoSeat(_why_no_seat(seats.loss_of(db, room, visitor()) if room else None))


def _why_no_seat(loss: SeatLoss | None) -> str:
    if loss is SeatLoss.REMOVED:
        return _("Your teacher removed you from this class.")
    if loss is SeatLoss.WITHDRAWN:
        return _("Your teacher has taken you off this class's list.")
    if loss is SeatLoss.CODE_REPLACED:
        return _("Your teacher has given you a new private code. Join with that to carry on.")
    if loss is SeatLoss.MOVED:
        return _("Your seat was moved to another device. Join with your private code to carry on.")
    reason = _("This browser has no seat in a class with that code. Join it, or ask your teacher.")
    return damaged_cookie_note() or reason
