"""The blueprint of her sets, and the guard that keeps it for teachers."""

from flask import Blueprint, g

from webapp.classroom import limits
from webapp.classroom.sets.ownership import require_teacher

blueprint = Blueprint("sets", __name__, url_prefix="/sets")


@blueprint.before_request
def _require_a_teacher() -> None:
    g.her_classes = require_teacher()


@blueprint.context_processor
def _for_every_page() -> dict[str, object]:
    return {"her_classes": g.get("her_classes", []), "most_questions": limits.MOST_QUESTIONS}
