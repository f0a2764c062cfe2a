"""The teacher's own page, from which she runs the rounds."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson, words
from webapp.classroom.forms import RoundForm
from webapp.classroom.register import register_of
from webapp.classroom.room import Slide, phase_of
from webapp.classroom.scoreboard import scoreboard_of, scores_of
from webapp.classroom.store import pupils, rooms, rounds
from webapp.classroom.views.access import as_host, database
from webapp.classroom.views.invitation import invitation_to
from webapp.classroom.views.reach import reach
from webapp.lan import lan_addresses
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("host", __name__, url_prefix="/rooms/<code>")

_SWITCHES = {
    *("lock", "unlock", "made_up_names", "own_names", "address"),
    *("show_scores", "show_debrief", "teams_only", "pupils_too"),
}


@blueprint.route("/host", methods=["GET", "POST"])
def room(code: str) -> ResponseReturnValue:
    """One form holds the next round's rules and the room's switches, so neither loses the other."""
    with as_host(code, database().reading) as (db, room, latest, now):
        scoreboard = scoreboard_of(db, room, latest, now)
        rows = register_of(db, scoreboard.latest, now) if scoreboard.latest else []
        sharing = pupils.sharing_a_browser(db, room)
    # The round after homework is in class again, unless she says otherwise.
    form = RoundForm(replace(room.rules, days=None) if latest else room.rules)
    if _SWITCHES & request.form.keys():
        _set_switches(code)
        if "show_debrief" in request.form and latest and not latest.is_running:
            return see_other("debriefing.page", code=code, number=latest.number, draft=form.draft())
        return see_other(".room", code=code, draft=form.draft())
    if form.validate_on_submit() and (onward := _start_round(code, form)):
        return onward
    return form.page(
        "classroom/host.html",
        room=room,
        phase=phase_of(latest),
        scoreboard=scoreboard,
        rows=rows,
        sharing=sharing,
        now=now,
        invitation=invitation_to(room),
        reach=reach(),
    )


@blueprint.post("/door")
def door(code: str) -> ResponseReturnValue:
    _set_switches(code)
    return see_other(".room", code=code)


@blueprint.post("/rounds/<int:number>/end")
def end_round(code: str, number: int) -> ResponseReturnValue:
    with as_host(code, database().writing) as visit:
        # An old page must not end a later round.
        if visit.latest and visit.latest.number == number:
            lesson.end_round(visit.db, visit.latest)
    return see_other(".room", code=code, draft=request.args.get("draft"))


@blueprint.get("/rounds/<int:number>")
def earlier_round(code: str, number: int) -> str:
    with as_host(code, database().reading) as visit:
        if not (round_ := rounds.numbered(visit.db, visit.room, number)):
            raise RequestRefused(_("This room has had no such round."), 404)
        scores = scores_of(visit.db, round_)
        rows = register_of(visit.db, scores, visit.now)
    return render_template("classroom/round.html", room=visit.room, scores=scores, rows=rows)


def _start_round(code: str, form: RoundForm) -> ResponseReturnValue | None:
    """None if the form is refused."""
    # Dealing can be slow, so it happens outside the transaction.
    if not (material := form.deal()):
        return None
    with as_host(code, database().writing) as (db, room, latest, now):
        closing = request.form.get("close_homework", type=int)
        if not (latest and latest.is_running) or (latest.rules.days and closing == latest.number):
            lesson.start_round(db, room, latest, form.rules, material, now)
        elif latest.rules.days and not (closing and latest.rules == form.rules):
            return see_other(".room", code=code, draft=form.draft(), closing=latest.number)
        elif latest.rules != form.rules:  # Or else the form was sent twice.
            reason = _(
                "Round {number} ({rules}) was already running. Your choices are kept for the next.",
                number=latest.number,
                rules=words.round_name(latest.rules),
            )
            form.refuse("level", reason, 409)
    return None if form.errors else see_other(".room", code=code)


def _set_switches(code: str) -> None:
    """Each button names the state that it wants, so a form sent twice acts once."""
    form = request.form
    with as_host(code, database().writing) as (db, room, *_rest):
        if "lock" in form or "unlock" in form:
            rooms.set_locked(db, room, "lock" in form)
        if "made_up_names" in form or "own_names" in form:
            rooms.set_made_up_names(db, room, "made_up_names" in form)
        if "show_scores" in form or "show_debrief" in form:
            rooms.show(db, room, Slide.DEBRIEF if "show_debrief" in form else Slide.SCORES)
        if "teams_only" in form or "pupils_too" in form:
            rooms.set_teams_only(db, room, "teams_only" in form)
        if "address" in form:
            if form["address"] not in lan_addresses():
                raise RequestRefused(_("This computer is no longer on that network."))
            rooms.set_address(db, room, form["address"])
