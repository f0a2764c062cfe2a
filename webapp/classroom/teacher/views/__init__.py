"""The teacher's pages. Importing a module adds its routes to the blueprint."""

from webapp.classroom.teacher.blueprint import blueprint
from webapp.classroom.teacher.views import (
    control,
    debrief,
    downloads,
    lessons,
    marks,
    needs,
    one_mark,
    one_round,
    projector,
    roster,
    rounds,
    settings,
)

__all__ = [
    "blueprint",
    "control",
    "debrief",
    "downloads",
    "lessons",
    "marks",
    "needs",
    "one_mark",
    "one_round",
    "projector",
    "roster",
    "rounds",
    "settings",
]
