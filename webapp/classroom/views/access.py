"""Who is asking, and what they may see. The session holds only a random visitor id."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from sqlite3 import Connection
from typing import NamedTuple

from flask import current_app, request, session

from webapp.classroom import lesson, limits
from webapp.classroom.room import Loss, Pupil, Room, Round
from webapp.classroom.store import pupils, rooms, rounds
from webapp.classroom.store.database import Database, Transaction
from webapp.keys import derived
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.words.language import _

_ROOMS_NOTED = 3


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


def note_room(room: Room) -> None:
    """Only a browser that knew a room is told that it has gone, or codes could be tried there."""
    others = [code for code in session.get("rooms", "").split() if code != room.code]
    session["rooms"] = " ".join([room.code, *others][:_ROOMS_NOTED])


class Visit(NamedTuple):
    """A transaction on a room, whose latest round is up to date with the clock."""

    db: Connection
    room: Room
    latest: Round | None
    now: float


class NoSeat(RequestRefused):
    def __init__(self, reason: str) -> None:
        super().__init__(reason, 403)


def as_host(code: str, transaction: Transaction) -> AbstractContextManager[Visit]:
    def find(db: Connection, now: float) -> Room:
        for room in rooms.hosted_by(db, visitor(), now):
            if room.code == code:
                return room
        # The same answer whether or not the room exists, or codes could be tried here.
        reason = _(
            "Only the teacher who opened this room can do that. If that is you, use the same "
            "browser or the room's private link. The room may also have been deleted, or "
            "have expired."
        )
        raise RequestRefused(damaged_cookie_note() or reason, 403)

    return _visit(find, transaction)


def as_projector(key: str) -> AbstractContextManager[Visit]:
    def find(db: Connection, now: float) -> Room:
        if room := rooms.with_projector_key(db, key, now):
            return room
        raise RequestRefused(_("This projector address is damaged, or its room has closed."), 404)

    return _visit(find, database().reading)


@contextmanager
def as_pupil(code: str, transaction: Transaction) -> Iterator[tuple[Visit, Pupil]]:
    def find(db: Connection, now: float) -> Room:
        if room := rooms.with_code(db, code, now):
            return room
        if code in session.get("rooms", "").split():
            raise NoSeat(_("That room is gone: its teacher deleted it, or it expired."))
        raise _no_seat(None)

    with _visit(find, transaction) as visit:
        if not (pupil := pupils.seated(visit.db, visit.room, visitor())):
            raise _no_seat(pupils.loss_of(visit.db, visit.room, visitor()))
        yield visit, pupil


@contextmanager
def _visit(find: Callable[[Connection, float], Room], transaction: Transaction) -> Iterator[Visit]:
    while True:
        with transaction() as db:
            now = time.time()
            room = find(db, now)
            latest = rounds.latest(db, room)
            if not lesson.is_behind(latest, now):
                changes = db.total_changes
                yield Visit(db, room, latest, now)
                if db.total_changes != changes:
                    rooms.keep_alive(db, room, now)
                return
        with database().writing() as db:
            lesson.catch_up(db, room, time.time())


def _no_seat(why: Loss | None) -> NoSeat:
    if why is Loss.REMOVED:
        return NoSeat(_("Your teacher removed you from this room."))
    if why is Loss.MOVED:
        return NoSeat(
            _(
                "Your seat was moved to another device. To bring it back, join with your private "
                "code, or ask your teacher for a seat code."
            )
        )
    reason = _("This browser has no seat in a room with that code. Join it, or ask your teacher.")
    return NoSeat(damaged_cookie_note() or reason)
