"""The class's marks, and the pupils' reports."""

from flask import render_template

from webapp.classroom.db.connection import get_db
from webapp.classroom.marks.mark import NoMark
from webapp.classroom.marks.mark_book import mark_book, rounds_held
from webapp.classroom.marks.report import report_on
from webapp.classroom.marks.skill_levels import Level
from webapp.classroom.rooms.access import pupil_in
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.teacher.blueprint import blueprint
from webapp.solver.skills import SKILLS


@blueprint.get("/marks")
def marks(room: Room) -> str:
    book = mark_book(get_db(), room)
    return render_template(
        "classroom/teacher/marks.html",
        room=room,
        book=book,
        grades=Level,
        words={one: one.words for one in NoMark},
        skills=SKILLS,
    )


@blueprint.get("/reports")
def reports(room: Room) -> str:
    db = get_db()
    played = rounds_held(db, room)
    # One at a time, since each holds a line for every round of the year.
    each = (report_on(db, room, pupil, played) for pupil in pupils.in_room(db, room))
    return render_template("classroom/teacher/reports.html", room=room, reports=each)


@blueprint.get("/pupils/<int:pupil_id>/report")
def report(room: Room, pupil_id: int) -> str:
    db = get_db()
    found = report_on(db, room, pupil_in(room, pupil_id), rounds_held(db, room))
    return render_template("classroom/teacher/report.html", room=room, report=found)
