"""The blueprint of a class's own pages, and the one guard that keeps them for its teacher."""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from flask import Blueprint, request

from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.lifecycle import latest_round

blueprint = Blueprint("teacher", __name__, url_prefix="/rooms/<code>")


@blueprint.before_request
def _require_its_teacher() -> None:
    """Give the view its `room` in place of the code, with any round whose time is up ended."""
    assert request.view_args
    request.view_args["room"] = room = taught_room(request.view_args.pop("code"))
    latest_round(room)


@contextmanager
def writing_in(room: Room, *, erases: bool = False) -> Iterator[tuple[Connection, Room]]:
    """Take the write lock, and read the room again. It may have changed, or no longer be hers."""
    with writing(erases=erases) as db:
        yield db, taught_room(room.code)
