"""Classes, which are kept in SQLite because an old cookie would undo a mine.

docs/developing.md has the map of this package.
"""

from flask import Flask

from webapp.classroom import kinds, words
from webapp.classroom.classes import views as classes_views
from webapp.classroom.db import connection
from webapp.classroom.health import views as health_views
from webapp.classroom.join import views as join_views
from webapp.classroom.matches import clearing
from webapp.classroom.matches import frames as match_frames
from webapp.classroom.matches import views as matches_views
from webapp.classroom.news import views as news_views
from webapp.classroom.projector import views as projector_views
from webapp.classroom.pupil import views as pupil_views
from webapp.classroom.rooms import network
from webapp.classroom.rooms.codes import in_groups
from webapp.classroom.rounds.frames import may_refresh
from webapp.classroom.sets import views as sets_views
from webapp.classroom.teacher import views as teacher_views
from webapp.web.compression import secret


def init_app(app: Flask) -> None:
    connection.init_app(app)
    network.init_app(app)
    clearing.init_app(app)
    app.jinja_env.globals.update(say=words, about=kinds.about, may_refresh=may_refresh)
    app.jinja_env.filters.update(in_groups=in_groups, secret=secret)
    for views in (
        classes_views,
        teacher_views,
        sets_views,
        join_views,
        pupil_views,
        projector_views,
        news_views,
        matches_views,
        match_frames,
        health_views,
    ):
        app.register_blueprint(views.blueprint)
