"""The course, worksheets and the analyser."""

from flask import Flask

from webapp.learn import analyser, course, worksheets


def init_app(app: Flask) -> None:
    for views in (course, worksheets, analyser):
        app.register_blueprint(views.blueprint)
