"""The few figures on a pupil's result."""

import time
from typing import NamedTuple

from webapp.classroom.kinds import about, kind_of
from webapp.classroom.marks.mark import mark_of
from webapp.classroom.rounds.seat import Entry
from webapp.words.labels import exact_duration
from webapp.words.language import _

_MOST_FIGURES = 3


class Figure(NamedTuple):
    heading: str
    value: object
    id: str | None = None


def figures_of(entry: Entry) -> list[Figure]:
    """Return those that say most. Only a round that counts has a mark."""
    _seat, round_, line = entry
    if not line.took_part:
        return []
    figures = []
    if round_.counts:
        figures.append(Figure(_("Mark"), mark_of(line, round_, time.time()).shown, "mark"))
    if round_.is_ranked and not round_.is_homework:
        if line.rank:
            figures.append(Figure(_("Rank"), f"{line.rank}/{round_.ranked}", "rank"))
        figures.append(Figure(about(round_.rules).score_name, line.result.score, "score"))
        if line.result.time is not None:
            figures.append(Figure(_("Time"), exact_duration(line.result.time), "time"))
    own = kind_of(round_.rules).figures(line.result, line.activity)
    return [*figures, *(Figure(*figure) for figure in own.items())][:_MOST_FIGURES]
