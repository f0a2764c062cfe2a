"""The teacher's pages. Importing a module adds its routes to the blueprint."""

from webapp.classroom.teacher.blueprint import blueprint
from webapp.classroom.teacher.views import (
    control,
    debrief,
    downloads,
    homework,
    lessons,
    marks,
    needs,
    roster,
    rounds,
    settings,
    wall,
)

__all__ = [
    "blueprint",
    "control",
    "debrief",
    "downloads",
    "homework",
    "lessons",
    "marks",
    "needs",
    "roster",
    "rounds",
    "settings",
    "wall",
]
