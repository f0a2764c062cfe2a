"""A pupil's pages: joining, the one address that follows the lesson, their seat and report."""

from flask import Flask

from webapp.classroom.pupil import join, own_seat, past, views


def init_app(app: Flask) -> None:
    for module in (join, views, own_seat, past):
        app.register_blueprint(module.blueprint)
