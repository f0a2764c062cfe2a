"""A player's own progress: records, recent games and skills, all from the browser's cookies."""

from flask import Flask

from webapp.progress import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
