"""Class rounds, kept in SQLite, because an old cookie would undo a mine."""

from flask import Flask

from webapp.classroom import limits, words
from webapp.classroom.store.database import Database
from webapp.classroom.views import (
    debriefing,
    downloads,
    host,
    join,
    opening,
    past,
    projector,
    pulse,
    pupil,
    reach,
    roster,
    voting,
    watching,
)


def init_app(app: Flask) -> None:
    app.extensions["rooms"] = Database(app.config["DATA_DIR"] / "rooms.sqlite3")
    app.jinja_env.globals.update(say=words, limits=limits)
    reach.init_app(app)
    teachers = opening, host, watching, debriefing, downloads, roster
    for views in (*teachers, join, pupil, past, voting, pulse, projector):
        app.register_blueprint(views.blueprint)
