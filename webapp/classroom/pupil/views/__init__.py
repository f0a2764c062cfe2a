"""A pupil's pages. Importing a module adds its routes to the blueprint."""

from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.pupil.views import debrief, harder, lessons, marks, rounds, seat

__all__ = ["blueprint", "debrief", "harder", "lessons", "marks", "rounds", "seat"]
