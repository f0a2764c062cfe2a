"""The course's pages. Importing a module adds its routes to the blueprint."""

from webapp.course.blueprint import blueprint
from webapp.course.views import first_game, skills, worksheets

__all__ = ["blueprint", "first_game", "skills", "worksheets"]
