"""Classes, which are kept in SQLite because an old cookie would undo a mine.

docs/classroom-code.md is the map of this package.
"""

from flask import Flask

from webapp.classroom import kinds, limits, news, projector, pupil, sets, teacher, words
from webapp.classroom.db import connection, failures
from webapp.classroom.debrief import views as debrief
from webapp.classroom.debrief import voting
from webapp.classroom.lessons import following
from webapp.classroom.lessons import views as lessons
from webapp.classroom.rooms import leaving, network
from webapp.classroom.rooms.codes import in_groups
from webapp.web.compression import secret


def init_app(app: Flask) -> None:
    for part in (connection, network, sets, teacher, pupil):
        part.init_app(app)
    app.jinja_env.globals.update(say=words, about=kinds.about, limits=limits)
    app.add_template_filter(in_groups)
    app.add_template_filter(secret)
    for views in (debrief, voting, lessons, following, projector, news, leaving, failures):
        app.register_blueprint(views.blueprint)
