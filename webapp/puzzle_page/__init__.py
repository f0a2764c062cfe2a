"""A puzzle and its answer as pages. The course, “Ask this” and the classroom share them."""

from flask import Flask

from webapp.puzzle_page.links import review_token, signed_position
from webapp.words.skills import skill_name, skill_rule


def init_app(app: Flask) -> None:
    app.add_template_global(signed_position)
    app.add_template_global(review_token)
    app.jinja_env.globals.update(skill_name=skill_name, skill_rule=skill_rule)
