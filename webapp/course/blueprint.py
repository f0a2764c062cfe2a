"""The course's blueprint, and what all its pages show of the player's way along it."""

from flask import Blueprint

from webapp.course.store import skills_beside_a_puzzle
from webapp.puzzle_page.second_try import is_second_try
from webapp.solo.sure_moves import RUN_TO_MASTER
from webapp.solver.skills import SKILLS

blueprint = Blueprint("course", __name__, url_prefix="/learn")


@blueprint.context_processor
def _for_every_page() -> dict[str, object]:
    return {
        "progress": skills_beside_a_puzzle(),
        "skills": SKILLS,
        "run_to_master": RUN_TO_MASTER,
        "is_second_try": is_second_try(),
    }
