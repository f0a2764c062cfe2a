"""Classes, which are kept in SQLite because an old cookie would undo a mine.

docs/classroom-code.md is the map of this package.
"""

from flask import Flask

from webapp.classroom import kinds, limits, news, projector
from webapp.classroom.db import connection, failures
from webapp.classroom.debrief import views as debrief
from webapp.classroom.debrief import voting
from webapp.classroom.pupil import join, past
from webapp.classroom.pupil import views as pupil
from webapp.classroom.rooms import network
from webapp.classroom.rounds import words
from webapp.classroom.teacher import downloads, rooms, roster, watching
from webapp.classroom.teacher import views as teacher


def init_app(app: Flask) -> None:
    for part in (connection, network, kinds):
        part.init_app(app)
    app.jinja_env.globals.update(say=words, limits=limits)
    for_teachers = rooms, teacher, watching, roster, debrief, downloads
    for_pupils = join, pupil, past, voting
    for views in (*for_teachers, *for_pupils, projector, news, failures):
        app.register_blueprint(views.blueprint)
