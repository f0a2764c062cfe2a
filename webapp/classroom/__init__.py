"""Class rounds, kept in SQLite, because an old cookie would undo a mine."""

from flask import Flask

from webapp.classroom import words
from webapp.classroom.store.database import Database
from webapp.classroom.views import (
    downloads,
    host,
    join,
    opening,
    projector,
    pulse,
    pupil,
    reach,
    roster,
)


def init_app(app: Flask) -> None:
    app.extensions["rooms"] = Database(app.config["DATA_DIR"] / "rooms.sqlite3")
    app.jinja_env.globals.update(say=words)
    reach.init_app(app)
    for views in (opening, host, downloads, roster, join, pupil, pulse, projector):
        app.register_blueprint(views.blueprint)
