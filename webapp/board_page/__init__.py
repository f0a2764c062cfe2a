"""The board as a page. Solo games and class races share it."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from jinja2 import pass_context

from webapp.board_page import unsaved
from webapp.board_page.browser import this_browser
from webapp.board_page.pins import pointed, told
from webapp.words.labels import (
    board_name,
    day_name,
    decimal,
    duration,
    exact_duration,
    finish_time,
    level_name,
    share,
    size_name,
)


def init_app(app: Flask) -> None:
    app.register_blueprint(unsaved.blueprint)
    app.add_template_global(this_browser)
    app.jinja_env.filters.update(pointed=pointed, told=told)
    for name_of in (
        board_name,
        day_name,
        decimal,
        duration,
        exact_duration,
        finish_time,
        level_name,
        share,
        size_name,
    ):
        app.add_template_filter(_on_each_render(name_of), name_of.__name__)


def _on_each_render(name_of: Callable[[Any], str]) -> Callable[..., str]:
    """Return a filter that Jinja calls on every render.

    Given a constant, a plain filter is called only once, in the first visitor's language.
    """
    return pass_context(lambda _context, value: name_of(value))
