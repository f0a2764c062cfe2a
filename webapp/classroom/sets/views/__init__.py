"""The pages of her sets. Importing a module adds its routes to the blueprint."""

from webapp.classroom.sets.blueprint import blueprint
from webapp.classroom.sets.views import files, questions, sets

__all__ = ["blueprint", "files", "questions", "sets"]
