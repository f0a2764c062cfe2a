"""The class's marks, the pupils' reports, and the work behind each mark."""

from flask import Blueprint, render_template
from markupsafe import Markup

from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.marks.book import mark_book
from webapp.classroom.marks.grasp import Level
from webapp.classroom.marks.report import report_on
from webapp.classroom.rooms.access import pupil_in, taught_room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.store import results, rounds
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("marks", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/marks")
def table(code: str) -> str:
    room = taught_room(code)
    latest_round(room)  # A round whose time is up ends first.
    book = mark_book(get_db(), room)
    return render_template("classroom/teacher/marks.html", room=room, book=book, grades=Level)


@blueprint.get("/reports")
def reports(code: str) -> str:
    db, room = get_db(), taught_room(code)
    latest_round(room)
    played = rounds.in_room(db, room)
    # One at a time, since each holds a line for every round of the year.
    each = (report_on(db, room, pupil, played) for pupil in pupils.in_room(db, room))
    return render_template("classroom/teacher/reports.html", room=room, reports=each)


@blueprint.get("/pupils/<int:pupil_id>/report")
def report(code: str, pupil_id: int) -> str:
    db, room = get_db(), taught_room(code)
    latest_round(room)
    found = report_on(db, room, pupil_in(room, pupil_id), rounds.in_room(db, room))
    return render_template("classroom/teacher/report.html", room=room, report=found)


@blueprint.get("/pupils/<int:pupil_id>/rounds/<int:number>")
def work(code: str, pupil_id: int, number: int) -> str:
    db, room = get_db(), taught_room(code)
    pupil, round_ = pupil_in(room, pupil_id), numbered_round(room, number)
    if not (line := results.of_pupil(db, round_, pupil)):
        raise RequestRefused(_("That pupil was not in the class for that round."), 404)
    work = Markup(kind_of(round_.rules).review(db, round_, pupil, line, for_teacher=True))
    return render_template(
        "classroom/teacher/work.html", room=room, pupil=pupil, round=round_, work=work
    )
