"""Sets of a teacher's own questions: their pages, their files and their worksheets."""

from flask import Flask

from webapp.classroom.sets import files, keeping, questions, views


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(her_classes=keeping.her_classes)
    for module in (views, questions, files):
        app.register_blueprint(module.blueprint)
