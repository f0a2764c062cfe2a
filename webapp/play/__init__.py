"""The board as a page. Solo games and class races share it."""

from flask import Flask

from webapp.game.sizes import LEVELS, LONGEST_SIDE
from webapp.words.names import decimal, duration, level_name, share, size_name


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(levels=LEVELS, longest_side=LONGEST_SIDE)
    for name_of in (decimal, duration, level_name, share, size_name):
        app.add_template_filter(name_of)
