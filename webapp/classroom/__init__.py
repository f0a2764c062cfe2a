"""Class races, kept in SQLite, because an old cookie would undo a mine."""

from flask import Flask

from webapp.classroom.store.database import Database
from webapp.classroom.views import host, join, projector, pupil, roster


def init_app(app: Flask) -> None:
    app.extensions["rooms"] = Database(app.config["DATA_DIR"] / "rooms.sqlite3")
    for views in (host, roster, join, pupil, projector):
        app.register_blueprint(views.blueprint)
