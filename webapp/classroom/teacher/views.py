"""The teacher's own page, from which she runs the rounds."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds import RoundForm
from webapp.classroom.rooms.access import taught_room
from webapp.classroom.rooms.invitation import invitation_to
from webapp.classroom.rooms.network import network_check
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds import running, words
from webapp.classroom.rounds.round import phase_of
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.scoreboard import scoreboard_of, scores_of
from webapp.classroom.rounds.store import rounds
from webapp.classroom.teacher import switches
from webapp.classroom.teacher.needs import rows_of
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("teacher", __name__, url_prefix="/rooms/<code>")


@blueprint.route("/host", methods=["GET", "POST"])
def room(code: str) -> ResponseReturnValue:
    db, room = get_db(), taught_room(code)
    latest, rules = running.latest_round(room), rounds.next_rules(db, room)
    # The round after homework is in class again, unless she says otherwise.
    form = RoundForm(replace(rules, days=None) if latest else rules)
    if switches.is_pressed():
        return switches.press(code, form.draft())
    if (dealt := form.dealt_round()) and (onward := _start_round(code, form, *dealt)):
        return onward
    scoreboard = scoreboard_of(db, room, latest)
    return form.page(
        "classroom/teacher/room.html",
        room=room,
        rules=rules,
        phase=phase_of(latest),
        scoreboard=scoreboard,
        rows=rows_of(db, scoreboard.latest) if scoreboard.latest else [],
        sharing=pupils.sharing_a_browser(db, room),
        invitation=invitation_to(room),
        network=network_check(),
    )


@blueprint.post("/rounds/<int:number>/end")
def end_round(code: str, number: int) -> ResponseReturnValue:
    with writing() as db:
        if round_ := rounds.numbered(db, taught_room(code), number):
            running.end_round(db, round_)
    return see_other(".room", code=code, draft=request.args.get("draft"))


@blueprint.get("/rounds/<int:number>")
def earlier_round(code: str, number: int) -> str:
    db, room = get_db(), taught_room(code)
    if not (round_ := rounds.numbered(db, room, number)):
        raise RequestRefused(_("This room has had no such round."), 404)
    scores = scores_of(db, round_)
    return render_template(
        "classroom/teacher/round.html", room=room, scores=scores, rows=rows_of(db, scores)
    )


def _start_round(
    code: str, form: RoundForm, rules: Rules, material: bytes
) -> ResponseReturnValue | None:
    """Return the way on, or None if the form is refused."""
    with writing() as db:
        room = taught_room(code)
        latest = running.latest_round(room)
        closing = request.form.get("close_homework", type=int)
        if latest and latest.is_running and closing != latest.number:
            if latest.rules.days and not (closing and latest.rules == rules):
                return see_other(".room", code=code, draft=form.draft(), closing=latest.number)
            if latest.rules == rules:  # The form was sent twice.
                return see_other(".room", code=code)
            reason = _(
                "Round {number} ({rules}) was already running. Your choices are kept for the next.",
                number=latest.number,
                rules=words.round_name(latest.rules),
            )
            form.refuse("kind", reason, 409)
            return None
        if latest and latest.number >= (most := limits.MOST_ROUNDS):
            reason = _("A room takes {most} rounds. Open a new room to play on.", most=most)
            raise RequestRefused(reason)
        if latest:
            running.end_round(db, latest)
        running.start_round(db, room, rules, material)
    return see_other(".room", code=code)
