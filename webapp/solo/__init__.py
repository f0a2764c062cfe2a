"""Solo games, kept in the player's signed session."""

from flask import Flask

from webapp.solo import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
