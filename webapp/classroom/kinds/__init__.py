"""The kinds of round. Each is a folder here, and follows the protocol in rounds/kind.py."""

from webapp.classroom.kinds.puzzles.kind import Puzzles
from webapp.classroom.kinds.race.kind import Race
from webapp.classroom.kinds.together.kind import Together
from webapp.classroom.rounds.kind import Description, Kind, OptionsForm
from webapp.classroom.rounds.rules import Rules

# In the order that the teacher's form offers them.
KINDS: dict[str, Kind] = {kind.name: kind for kind in (Race(), Puzzles(), Together())}


def kind_of(rules: Rules) -> Kind:
    return KINDS[rules.kind]


def options_forms() -> list[type[OptionsForm]]:
    """Return every kind's forms, with a shared one only once."""
    return list(dict.fromkeys(form for kind in KINDS.values() for form in kind.forms))


def about(rules: Rules) -> Description:
    """Return what the pages say about a round with these rules."""
    return kind_of(rules).describe(rules)
