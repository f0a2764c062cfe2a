"""A room's results, as files for its teacher."""

from flask import Blueprint, Response

from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rounds.running import latest_round
from webapp.classroom.teacher.export import as_csv, as_workbook, results_of

blueprint = Blueprint("downloads", __name__, url_prefix="/rooms/<code>")

_WRITERS = {
    "csv": (as_csv, "text/csv"),
    "xlsx": (as_workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@blueprint.get("/results.<any(csv, xlsx):suffix>")
def results(code: str, suffix: str) -> Response:
    room = taught_room(code)
    latest_round(room)  # A round whose time is up ends first.
    write, mimetype = _WRITERS[suffix]
    response = Response(write(results_of(get_db(), room)), mimetype=mimetype)
    filename = f"minesweeper-{code}.{suffix}"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
