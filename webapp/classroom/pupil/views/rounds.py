"""A pupil's one address, which shows the lobby, then the board or the puzzles, then the result."""

from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds import kind_of
from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.pupil.result import figures_of
from webapp.classroom.pupil.views.debrief import question_page
from webapp.classroom.pupil.views.lessons import lesson_page
from webapp.classroom.rooms.invitation import join_address
from webapp.classroom.rooms.room import SUMMING_UP
from webapp.classroom.rounds.lifecycle import record
from webapp.classroom.rounds.seat import Entry, Seat, entry_for_press
from webapp.classroom.rounds.store import rounds
from webapp.game.board import Status


@blueprint.get("")
def room(seat: Seat) -> ResponseReturnValue:
    if "answered" in request.args and (page := _answer_page(seat)):
        return page
    if homework := _named_homework(seat):
        return _round_page(homework)
    seat = seat.about(None)
    if page := question_page(seat) or lesson_page(seat):
        return page
    if entry := seat.entry_in(seat.latest):
        return _round_page(entry)
    rules = rounds.next_rules(get_db(), seat.room)
    return render_template("classroom/pupil/lobby.html", seat=seat, rules=rules)


@blueprint.post("")
def play(seat: Seat) -> ResponseReturnValue:
    entry = entry_for_press(seat)
    return kind_of(entry.round.rules).play(entry)


@blueprint.post("/begin")
def begin(seat: Seat) -> ResponseReturnValue:
    with writing() as db:
        entry = entry_for_press(seat.read_again(), begins=True)
        if entry.activity.began is None:
            now = entry.round.seconds_gone
            activity = replace(entry.activity, began=now, pressed=now, advanced=now)
            result = entry.line.result._replace(status=Status.PLAYING)
            record(db, entry.round, entry.pupil, result, activity)
    return entry.seat.go_back()


def _named_homework(seat: Seat) -> Entry | None:
    """Return the homework that the address names, unless it is done and the class is at work."""
    entry = seat.entry_in(seat.looking_at)
    in_class = seat.latest and seat.latest.is_running_in_class
    is_needed = in_class or seat.room.asking or seat.room.lesson_page not in ("", SUMMING_UP)
    return entry if entry and (entry.line.can_work_on(entry.round) or not is_needed) else None


def _round_page(entry: Entry) -> ResponseReturnValue:
    if entry.can_play:
        return kind_of(entry.round.rules).page(entry)
    if entry.line.can_work_on(entry.round):
        address = join_address(entry.seat.room)
        return render_template("classroom/pupil/homework.html", entry=entry, address=address)
    # Everyone who waits asks for this every few seconds, so it reads no classmate's line.
    return render_template("classroom/pupil/result.html", entry=entry, figures=figures_of(entry))


def _answer_page(seat: Seat) -> ResponseReturnValue | None:
    """Return the page about any answer that this pupil has given, in any round."""
    round_ = rounds.numbered(get_db(), seat.room, request.args.get("round", 0, int))
    entry = seat.about(round_).entry_in(round_)
    if not entry or seat.is_anothers_page:
        return None
    return kind_of(entry.round.rules).answer_page(entry, request.args.get("answered", 0, int))
