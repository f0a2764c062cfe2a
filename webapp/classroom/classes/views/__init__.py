"""A teacher's classes as a whole. Importing a module adds its routes to the blueprint."""

from webapp.classroom.classes.blueprint import blueprint
from webapp.classroom.classes.views import links, loading, opening

__all__ = ["blueprint", "links", "loading", "opening"]
