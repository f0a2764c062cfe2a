"""The kinds of round. Each is a folder here, and follows the protocol in rounds/kind.py."""

from flask import Blueprint, Flask

from webapp.classroom.kinds.puzzles.kind import Puzzles
from webapp.classroom.kinds.race.kind import Race
from webapp.classroom.round_form import SharedRulesForm
from webapp.classroom.rounds.kind import Kind
from webapp.classroom.rounds.rules import KINDS, Rules

# In the order that the teacher's form offers them.
_KINDS: list[Kind] = [
    Race(),
    Puzzles(),
]

KINDS.update({kind.name: kind for kind in _KINDS})
FIRST_RULES = Rules(_KINDS[0])

_FIELDS = [kind.fields for kind in _KINDS if kind.fields]


class RoundForm(SharedRulesForm, *_FIELDS):  # type: ignore[misc]
    """The shared rules, and the fields of every kind."""


def init_app(app: Flask) -> None:
    app.jinja_env.globals["kinds"] = KINDS
    for kind in _KINDS:
        # A blueprint with no routes is how Flask learns of another folder of templates.
        folder = Blueprint(f"{kind.name}_round", type(kind).__module__, template_folder="templates")
        app.register_blueprint(folder)
