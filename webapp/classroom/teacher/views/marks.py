"""The class's marks, the pupils' reports, and the work behind each mark."""

from flask import render_template
from markupsafe import Markup

from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.marks.book import mark_book
from webapp.classroom.marks.grasp import Level
from webapp.classroom.marks.report import report_on
from webapp.classroom.rooms.access import pupil_in
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.store import results, rounds
from webapp.classroom.teacher.blueprint import blueprint
from webapp.classroom.teacher.views.rounds import numbered_round
from webapp.solver.skills import SKILLS
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.get("/marks")
def marks(room: Room) -> str:
    book = mark_book(get_db(), room)
    return render_template(
        "classroom/teacher/marks.html", room=room, book=book, grades=Level, skills=SKILLS
    )


@blueprint.get("/reports")
def reports(room: Room) -> str:
    db = get_db()
    played = rounds.in_room(db, room)
    # One at a time, since each holds a line for every round of the year.
    each = (report_on(db, room, pupil, played) for pupil in pupils.in_room(db, room))
    return render_template("classroom/teacher/reports.html", room=room, reports=each)


@blueprint.get("/pupils/<int:pupil_id>/report")
def report(room: Room, pupil_id: int) -> str:
    db = get_db()
    found = report_on(db, room, pupil_in(room, pupil_id), rounds.in_room(db, room))
    return render_template("classroom/teacher/report.html", room=room, report=found)


@blueprint.get("/pupils/<int:pupil_id>/rounds/<int:number>")
def work(room: Room, pupil_id: int, number: int) -> str:
    db = get_db()
    pupil, round_ = pupil_in(room, pupil_id), numbered_round(room, number)
    if not (line := results.of_pupil(db, round_, pupil)):
        raise RequestRefused(_("That pupil was not in the class for that round."), 404)
    work = Markup(kind_of(round_.rules).review(db, round_, pupil, line, for_teacher=True))
    return render_template(
        "classroom/teacher/work.html", room=room, pupil=pupil, round=round_, work=work
    )
