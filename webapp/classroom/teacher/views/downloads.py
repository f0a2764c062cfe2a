"""A room's results, the whole class, and one pupil, as files for its teacher."""

import time
from contextlib import suppress
from sqlite3 import OperationalError

from flask import Response, current_app

from webapp.classroom.db.connection import get_db
from webapp.classroom.marks.csv_file import as_csv
from webapp.classroom.marks.workbook import CannotWrite, as_workbook
from webapp.classroom.rooms.access import pupil_in, visitor
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.saving.pupil_file import pupil_file
from webapp.classroom.saving.writing import class_file
from webapp.classroom.teacher.blueprint import blueprint, writing_in
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_WRITERS = {
    "csv": (as_csv, "text/csv"),
    "xlsx": (as_workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@blueprint.get("/results.<any(csv, xlsx):suffix>")
def download(room: Room, suffix: str) -> Response:
    write, mimetype = _WRITERS[suffix]
    try:
        response = Response(write(get_db(), room), mimetype=mimetype)
    except CannotWrite:
        current_app.logger.exception("The workbook could not be written.")
        reason = _(
            "The server's disk is full or cannot be written, so there is no workbook. The "
            "CSV file still works."
        )
        raise RequestRefused(reason, 507) from None
    return _attached(response, f"minesweeper-{room.code}.{suffix}")


@blueprint.get("/class-file")
def save_class(room: Room) -> Response:
    moment = time.time()
    response = Response(class_file(get_db(), room, visitor()), mimetype="application/octet-stream")
    # A full disk is when she needs her copy most.
    with suppress(OperationalError), writing_in(room) as (db, room):
        rooms.note_saved(db, room, moment)
    return _attached(response, f"minesweeper-{room.code}-{room.calendar.today}.class-file")


@blueprint.get("/pupils/<int:pupil_id>/file")
def save_pupil(room: Room, pupil_id: int) -> Response:
    return pupil_file(get_db(), room, pupil_in(room, pupil_id))


def _attached(response: Response, filename: str) -> Response:
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
