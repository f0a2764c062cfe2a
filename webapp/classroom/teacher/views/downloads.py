"""A room's results, as files for its teacher."""

from flask import Response, current_app

from webapp.classroom.db.connection import get_db
from webapp.classroom.marks.csv_file import as_csv
from webapp.classroom.marks.workbook import CannotWrite, as_workbook
from webapp.classroom.rooms.room import Room
from webapp.classroom.teacher.blueprint import blueprint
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
    filename = f"minesweeper-{room.code}.{suffix}"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
