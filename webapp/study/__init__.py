"""Puzzles and reviews as pages. The course, solo games and the classroom share them."""

from flask import Flask

from webapp.solver.skills import SKILLS
from webapp.study.tokens import signed_position
from webapp.words.skills import skill_name, skill_rule


def init_app(app: Flask) -> None:
    app.add_template_global(signed_position)
    app.jinja_env.globals.update(skills=SKILLS, skill_name=skill_name, skill_rule=skill_rule)
