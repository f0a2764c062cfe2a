"""The pages on which the teacher sees who needs her, and what each pupil is looking at."""

from flask import render_template
from markupsafe import Markup

from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.rooms.access import pupil_in
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.scoreboard import scores_of
from webapp.classroom.rounds.store import results
from webapp.classroom.teacher.blueprint import blueprint
from webapp.classroom.teacher.needs import need_of, rows_of


@blueprint.get("/now")
def needs(room: Room) -> str:
    db = get_db()
    scores = scores_of(db, latest) if (latest := latest_round(room)) else None
    rows = rows_of(scores) if scores else []
    return render_template("classroom/teacher/now.html", room=room, scores=scores, rows=rows)


@blueprint.get("/pupils/<int:pupil_id>/board")
def watch_pupil(room: Room, pupil_id: int) -> str:
    db = get_db()
    pupil, round_ = pupil_in(room, pupil_id), latest_round(room)
    if not (round_ and (line := results.of_pupil(db, round_, pupil))):
        return render_template("classroom/teacher/watch.html", room=room, pupil=pupil)
    return render_template(
        "classroom/teacher/watch.html",
        room=room,
        pupil=pupil,
        activity=line.activity,
        need=need_of(line, round_),
        their_screen=Markup(kind_of(round_.rules).watch(db, round_, pupil)),
    )
