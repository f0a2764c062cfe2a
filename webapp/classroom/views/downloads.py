"""A room's results, as files for its teacher."""

from flask import Blueprint, Response

from webapp.classroom.export import as_csv, as_workbook, results_of
from webapp.classroom.views.access import as_host, database

blueprint = Blueprint("downloads", __name__, url_prefix="/rooms/<code>")

_WRITERS = {
    "csv": (as_csv, "text/csv"),
    "xlsx": (as_workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@blueprint.get("/results.<any(csv, xlsx):suffix>")
def results(code: str, suffix: str) -> Response:
    with as_host(code, database().reading) as visit:
        read = results_of(visit.db, visit.room)
    write, mimetype = _WRITERS[suffix]
    response = Response(write(read), mimetype=mimetype)
    filename = f"minesweeper-{code}.{suffix}"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
