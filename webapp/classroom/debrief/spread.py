"""How a class's answers to a question about a chance or a count were spread."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from webapp.classroom.debrief.store import Vote
from webapp.puzzles.replies import value_of
from webapp.words.chances import as_given
from webapp.words.labels import risk_name
from webapp.words.language import _

MOST_BARS = 5  # As many as read from the back of a room.
_LONGEST_LABEL = 7


class Bar(NamedTuple):
    """The votes for one number, however each was written."""

    label: str
    votes: int
    is_right: bool = False


def spread_of(votes: Collection[Vote]) -> list[Bar]:
    """Return a bar for each common answer, the smallest first, and one for all the rest."""
    alike: dict[int | None, list[str]] = defaultdict(list)  # By hundredths, or None if right.
    for reply, is_right in votes:
        if reply.number:
            alike[None if is_right else round(100 * value_of(reply.number))].append(reply.number)
    ranked = sorted(alike, key=lambda key: (key is not None, -len(alike[key]), key))
    shown = ranked if len(ranked) <= MOST_BARS else ranked[: MOST_BARS - 1]
    shown = sorted(shown, key=lambda key: value_of(alike[key][0]))
    bars = [Bar(_label(alike[key]), len(alike[key]), key is None) for key in shown]
    others = sum(len(chances) for key, chances in alike.items() if key not in shown)
    return [*bars, Bar(_("Others"), others)] if others else bars


def _label(chances: list[str]) -> str:
    """Return the way that most of these pupils wrote it."""
    ((commonest, _count),) = Counter(chances).most_common(1)
    if len(commonest) > _LONGEST_LABEL:
        return risk_name(float(value_of(commonest)))
    return as_given(commonest)
