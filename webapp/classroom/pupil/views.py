"""A pupil's one address, which shows the lobby, then the board or the puzzles, then the result."""

from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.debrief.voting import question_page
from webapp.classroom.rooms.access import NoSeat
from webapp.classroom.rooms.forms import NameForm
from webapp.classroom.rooms.names import BadName
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.running import record
from webapp.classroom.rounds.scoreboard import scoreboard_of
from webapp.classroom.rounds.seat import NotPlayed, Seat, entry_for_press, seat_in
from webapp.classroom.rounds.store import rounds
from webapp.game.board import Status
from webapp.web.addresses import public_url
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")


@blueprint.get("")
def room(code: str) -> ResponseReturnValue:
    seat = seat_in(code)
    if "answered" in request.args and (page := _answer_page(seat)):
        return page
    entry = seat.entry_in(seat.latest)
    if entry and entry.can_play:
        return entry.round.rules.kind.page(entry)
    if entry and entry.round.is_running and entry.activity.began is None:
        address = public_url("join.join", picked=seat.room.address)
        return render_template("classroom/pupil/homework.html", entry=entry, address=address)
    if page := question_page(seat):
        return page
    scoreboard = scoreboard_of(get_db(), seat.room, seat.latest)
    if entry:
        return render_template("classroom/pupil/result.html", entry=entry, scoreboard=scoreboard)
    rules = rounds.next_rules(get_db(), seat.room)
    return render_template(
        "classroom/pupil/lobby.html", seat=seat, rules=rules, scoreboard=scoreboard
    )


@blueprint.post("")
def play(code: str) -> ResponseReturnValue:
    entry = entry_for_press(code)
    return entry.round.rules.kind.play(entry)


@blueprint.post("/begin")
def begin(code: str) -> ResponseReturnValue:
    with writing() as db:
        entry = entry_for_press(code, begins=True)
        if entry.activity.began is None:
            now = entry.round.seconds_gone
            activity = replace(entry.activity, began=now, pressed=now, advanced=now)
            result = entry.line.result._replace(status=Status.PLAYING)
            record(db, entry.round, entry.pupil, result, activity)
    return entry.seat.go_back()


@blueprint.route("/name", methods=["GET", "POST"])
def name(code: str) -> ResponseReturnValue:
    seat = seat_in(code)
    if seat.room.made_up_names or seat.pupil.name_fixed:
        raise RequestRefused(_("Only your teacher can change your name."), 403)
    form = NameForm(name=seat.pupil.name)
    if form.validate_on_submit():
        try:
            with writing(erases=True) as db:
                pupils.rename(db, seat.room, seat.pupil, form.name.data or "", by_teacher=False)
            return seat.go_back()
        except BadName as error:
            form.refuse("name", str(error))
    return form.page("classroom/pupil/name.html", seat=seat)


@blueprint.app_errorhandler(NoSeat)
def _no_seat(error: NoSeat) -> ResponseReturnValue:
    return render_template("classroom/pupil/no_seat.html", reason=str(error)), error.status


@blueprint.app_errorhandler(NotPlayed)
def _not_played(error: NotPlayed) -> ResponseReturnValue:
    return error.seat.go_back(error.note)


def _answer_page(seat: Seat) -> ResponseReturnValue | None:
    """Return the page about any answer that this pupil has given, in any round."""
    round_ = rounds.numbered(get_db(), seat.room, request.args.get("round", 0, int))
    entry = seat.about(round_).entry_in(round_)
    if not entry or seat.is_anothers_page:
        return None
    return entry.round.rules.kind.answer_page(entry, request.args.get("answered", 0, int))
