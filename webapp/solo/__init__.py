"""Solo games, kept in the player's signed session."""

from flask import Flask

from webapp.solo import views
from webapp.solo.store.history import write_history


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
    app.after_request(write_history)
