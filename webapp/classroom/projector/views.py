"""The one page of the projector."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar
from unicodedata import east_asian_width

from flask import Blueprint, render_template

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief.agenda import debrief_of, ended_round
from webapp.classroom.lessons.scene import scene_in
from webapp.classroom.rooms.access import projected_room
from webapp.classroom.rooms.invitation import invitation_to
from webapp.classroom.rooms.room import Wall
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.results import RoundLine, StandingLine
from webapp.classroom.rounds.scoreboard import scores_of, standing_of
from webapp.classroom.rounds.store import rounds

blueprint = Blueprint("projector", __name__)

_TOP = 5
_Line = TypeVar("_Line", RoundLine, StandingLine)


class Named(NamedTuple, Generic[_Line]):
    """The pupils whom a table on the wall names."""

    lines: Sequence[_Line]
    tied: int = 0  # How many more share the last one's rank.


@blueprint.get("/projector/<key>")
def screen(key: str) -> str:
    """Show the scores, a debrief or a lesson, whichever the teacher has picked on her own page."""
    db = get_db()
    room = projected_room(key)
    scene = scene_in(room)
    is_lessons_debrief = scene and scene.question and room.debrief and scene.stage == room.debrief
    if room.debrief and not is_lessons_debrief:
        debrief = debrief_of(room, ended_round(room, room.debrief.round))
        return render_template("classroom/debrief/projector.html", debrief=debrief)
    seated = pupils.in_room(db, room)
    here = [pupil for pupil in seated if pupil.is_here]
    if scene and (room.lesson_page or is_lessons_debrief):
        return render_template(
            "classroom/lessons/projector.html",
            scene=scene,
            here=here,
            invitation=invitation_to(room),
        )
    latest, in_class = latest_round(room), rounds.newest_in_class(db, room)
    # Until today's first round, the way in is what matters.
    is_today = in_class and room.calendar.day_of(in_class.started_at) == room.calendar.today
    is_shown = in_class and (in_class.is_running or is_today)
    scores = scores_of(db, in_class, on_the_wall=True) if in_class and is_shown else None
    standing = standing_of(db, room)
    return render_template(
        "classroom/projector/scores.html",
        room=room,
        scores=scores,
        standing=standing,
        in_round=_named(scores.lines if scores else [], room.wall),
        in_standing=_named(standing.lines, room.wall),
        here=here,
        welcomed={Wall.EVERYONE: seated, Wall.TOP_FIVE: here[-_TOP:]}.get(room.wall, []),
        # A time beyond the limit could only be that of a pupil with extra time.
        shows_times=in_class and in_class.can_be_finished and not in_class.ends_at,
        homework=latest if latest and latest.is_homework and latest.is_running else None,
        rules=rounds.next_rules(db, room),
        invitation=invitation_to(room),
    )


@blueprint.app_template_filter()
def width(name: str) -> int:
    """Return about how many Latin letters wide a name is. A Chinese character counts as two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in name)


def _named(lines: Sequence[_Line], wall: Wall) -> Named[_Line]:
    """Return the lines that the wall shows, out of a table that has the best first."""
    lines = [line for line in lines if not line.is_withdrawn]
    if wall is not Wall.TOP_FIVE:
        return Named(lines if wall is Wall.EVERYONE else [])
    best = [line for line in lines if line.rank and not _is_below_zero(line)]
    return Named(best[:_TOP], sum(line.rank == best[_TOP - 1].rank for line in best[_TOP:]))


def _is_below_zero(line: RoundLine | StandingLine) -> bool:
    """Until five have scored, the top five would hold whoever slipped first."""
    return isinstance(line, RoundLine) and line.result.score < 0
