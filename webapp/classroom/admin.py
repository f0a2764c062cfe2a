"""What whoever runs the server can do to its rooms, also while it runs.

It never makes the database, which would then belong to the wrong user.
"""

import time
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.codes import read_code
from webapp.classroom.room import Room, Round
from webapp.classroom.store import pupils, rooms, rounds
from webapp.classroom.store.database import Database


class NoSuchRoom(LookupError):
    pass


class Listing(NamedTuple):
    room: Room
    names: list[str]
    latest: Round | None


def listings(database: Database) -> list[Listing]:
    if not database.exists:
        return []
    with database.reading() as db:
        return [_listing(db, room) for room in rooms.every_one(db, time.time())]


def find(database: Database, typed: str) -> Listing:
    if database.exists:
        with database.reading() as db:
            if room := rooms.with_code(db, read_code(typed), time.time()):
                return _listing(db, room)
    raise NoSuchRoom(typed)


def delete(database: Database, room: Room) -> None:
    with database.erasing() as db:
        # Ids are used again, and the question may have been answered long after it was asked.
        if current := rooms.with_code(db, room.code, time.time()):
            rooms.delete(db, current)


def _listing(db: Connection, room: Room) -> Listing:
    return Listing(
        room, [pupil.name for pupil in pupils.in_room(db, room)], rounds.latest(db, room)
    )
