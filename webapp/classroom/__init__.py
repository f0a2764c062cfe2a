"""Classes, which are kept in SQLite because an old cookie would undo a mine.

docs/classroom-code.md is the map of this package.
"""

from importlib import import_module

from flask import Flask

from webapp.classroom import kinds, limits, words
from webapp.classroom.db import connection
from webapp.classroom.rooms import network
from webapp.classroom.rooms.codes import in_groups
from webapp.classroom.sets.ownership import her_classes
from webapp.web.compression import secret


def init_app(app: Flask) -> None:
    connection.init_app(app)
    network.init_app(app)
    app.jinja_env.globals.update(say=words, about=kinds.about, limits=limits)
    app.jinja_env.globals.update(her_classes=her_classes)
    app.add_template_filter(in_groups)
    app.add_template_filter(secret)
    for name in _WITH_VIEWS:
        app.register_blueprint(import_module(name).blueprint)


_WITH_VIEWS = (
    "webapp.analyser.views.analyse",
    "webapp.analyser.views.builder",
    "webapp.board_page.unsaved",
    "webapp.classroom.classes.views",
    "webapp.classroom.db.failures",
    "webapp.classroom.join.views",
    "webapp.classroom.news.views",
    "webapp.classroom.projector.views",
    "webapp.classroom.pupil.views.debrief",
    "webapp.classroom.pupil.views.lessons",
    "webapp.classroom.pupil.views.marks",
    "webapp.classroom.pupil.views.rounds",
    "webapp.classroom.pupil.views.seat",
    "webapp.classroom.rooms.sign_out",
    "webapp.classroom.sets.views.files",
    "webapp.classroom.sets.views.questions",
    "webapp.classroom.sets.views.sets",
    "webapp.classroom.teacher.views.debrief",
    "webapp.classroom.teacher.views.downloads",
    "webapp.classroom.teacher.views.homework",
    "webapp.classroom.teacher.views.lessons",
    "webapp.classroom.teacher.views.marks",
    "webapp.classroom.teacher.views.needs",
    "webapp.classroom.teacher.views.roster",
    "webapp.classroom.teacher.views.rounds",
    "webapp.classroom.teacher.views.settings",
    "webapp.classroom.teacher.views.wall",
    "webapp.course.views.first_game",
    "webapp.course.views.skills",
    "webapp.course.views.worksheets",
    "webapp.own_questions.views",
    "webapp.progress.views",
)
