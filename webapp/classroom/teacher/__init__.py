"""The teacher's pages: her classes, the lesson, homework, pupils, marks, settings and downloads."""

from flask import Flask

from webapp.classroom.teacher import (
    downloads,
    homework,
    marks,
    rooms,
    roster,
    settings,
    views,
    wall,
    watching,
)


def init_app(app: Flask) -> None:
    for module in (rooms, views, wall, watching, homework, roster, marks, settings, downloads):
        app.register_blueprint(module.blueprint)
