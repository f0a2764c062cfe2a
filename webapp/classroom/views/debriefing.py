"""The debrief, as the teacher runs it. Each button names the stage that it wants."""

import re
from sqlite3 import Connection
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.debrief import Debrief, debrief_of
from webapp.classroom.room import Room, Round, Showing, Slide
from webapp.classroom.slides import Stage, stage_of
from webapp.classroom.store import pupils, rooms, rounds, votes
from webapp.classroom.views.access import Visit, as_host, database
from webapp.game.grid import Cells
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint(
    "debriefing", __name__, url_prefix="/rooms/<code>/rounds/<int:number>/debrief"
)

_STAGE = re.compile(r"(\d{1,9}) ([01]) (\d\d?)")


class Place(NamedTuple):
    """Where a debrief has got to."""

    debrief: Debrief
    showing: Showing | None  # None before the teacher's first press.
    votes: list[Cells]

    @property
    def question(self) -> int:
        """Counted from 0. The summing up comes after the last."""
        keys = [poll.key for poll in self.debrief.polls]
        if not self.showing:
            return 0
        return keys.index(self.showing.poll) if self.showing.poll in keys else len(keys)

    @property
    def stage(self) -> Stage | None:
        polls, steps = (
            self.debrief.polls[self.question :],
            self.showing.steps if self.showing else 0,
        )
        return stage_of(polls[0], steps, self.votes) if polls else None


def place_in(db: Connection, room: Room, round_: Round) -> Place:
    showing = room.showing if room.showing and room.showing.round == round_.number else None
    cast = votes.in_poll(db, round_, showing.poll) if showing else {}
    return Place(debrief_of(db, round_), showing, list(cast.values()))


def ended_round(visit: Visit, number: int) -> Round:
    round_ = rounds.numbered(visit.db, visit.room, number)
    if not round_ or round_.is_running:
        raise RequestRefused(_("A round's debrief opens once that round has ended."), 404)
    return round_


@blueprint.get("")
def page(code: str, number: int) -> str:
    with as_host(code, database().reading) as visit:
        place = place_in(visit.db, visit.room, ended_round(visit, number))
        seated = len(pupils.in_room(visit.db, visit.room))
    room, latest = visit.room, visit.latest
    shown_round = room.showing.round if room.showing else latest and latest.number
    return render_template(
        "classroom/debriefing.html",
        room=room,
        place=place,
        seated=seated,
        is_projected=room.slide is Slide.DEBRIEF and shown_round == number,
        running=latest if latest and latest.is_running else None,
    )


@blueprint.post("")
def show(code: str, number: int) -> ResponseReturnValue:
    with as_host(code, database().reading) as visit:
        debrief = debrief_of(visit.db, ended_round(visit, number))
    showing = _asked_for(request.form.get("stage", ""), debrief)
    with as_host(code, database().writing) as (db, room, latest, _now):
        if latest and latest.is_running:
            raise RequestRefused(_("A round is running. End it before you show a debrief."))
        rooms.show(db, room, Slide.DEBRIEF, showing)
    return see_other(".page", code=code, number=number, draft=request.args.get("draft"))


def _asked_for(stage: str, debrief: Debrief) -> Showing:
    """A question's key, whether it is sent, and the steps revealed; or "end"."""
    if stage == "end":
        return Showing(debrief.round.number)
    found = _STAGE.fullmatch(stage)
    if not found or int(found[1]) not in [poll.key for poll in debrief.polls]:
        raise RequestRefused(_("That question is no longer part of this debrief."))
    return Showing(debrief.round.number, int(found[1]), found[2] == "1", int(found[3]))
