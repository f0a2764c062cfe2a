"""The first game, the course, worksheets, the analyser, and questions of one's own."""

from flask import Flask

from webapp.learn import analyser, builder, course, first_game, own_questions, worksheets


def init_app(app: Flask) -> None:
    for views in (first_game, course, worksheets, analyser, builder, own_questions):
        app.register_blueprint(views.blueprint)
