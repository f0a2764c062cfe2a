"""Who is asking, and what they may see. The session holds only a random visitor id."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from flask import current_app, request, session

from webapp.classroom import limits
from webapp.classroom.room import Pupil, Room
from webapp.classroom.store import pupils, rooms
from webapp.classroom.store.database import Database
from webapp.keys import derived
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.words.language import _


def database() -> Database:
    rooms_database: Database = current_app.extensions["rooms"]
    return rooms_database


def visitor() -> str:
    """Empty for a browser that has never seen a form that lets it into a room."""
    return str(session.get("visitor", ""))


def welcome_visitor() -> str:
    """The id is given with the form, so that sending the form twice takes one seat."""
    if not visitor():
        session["visitor"] = secrets.token_urlsafe(16)
    return visitor()


def wrong_code_allowances() -> dict[str, int]:
    """By source. An address is kept only as a keyed hash."""
    address = derived(current_app.config["SECRET_KEY"], f"address {request.remote_addr}")
    return {
        visitor(): limits.WRONG_CODES_PER_BROWSER,
        address.hex(): limits.WRONG_CODES_PER_ADDRESS,
    }


@contextmanager
def as_host(code: str) -> Iterator[tuple[Connection, Room]]:
    """A transaction on a room that this visitor controls. Only a POST may write."""
    now, writes = time.time(), request.method == "POST"
    with database().erasing() if writes else database().reading() as db:
        room = next((r for r in rooms.hosted_by(db, visitor(), now) if r.code == code), None)
        # The same answer whether or not the room exists, or codes could be tried here.
        if room is None:
            reason = _(
                "Only the teacher who opened this room can do that. If that is you, use the same "
                "browser or the room's private link. The room may also have been deleted, or "
                "have expired."
            )
            raise RequestRefused(damaged_cookie_note() or reason, 403)
        if writes:
            rooms.keep_alive(db, room, now)
        yield db, room


class NoSeat(RequestRefused):
    def __init__(self) -> None:
        reason = _(
            "This browser has no seat in that room. The teacher may have removed it, or the room "
            "may have closed. If you lost your seat, ask your teacher to hand it back."
        )
        super().__init__(reason, 403)


def own_seat(db: Connection, code: str, now: float) -> tuple[Room, Pupil]:
    room = rooms.with_code(db, code, now)
    if room is None or (pupil := pupils.seated(db, room, visitor())) is None:
        raise NoSeat
    return room, pupil
