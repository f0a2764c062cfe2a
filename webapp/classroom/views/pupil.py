"""A pupil's one address, which shows the lobby, then the board, then the result."""

from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom import lesson
from webapp.classroom.forms import NameForm
from webapp.classroom.names import BadName
from webapp.classroom.race import Race
from webapp.classroom.room import Pupil, Round, phase_of
from webapp.classroom.scoreboard import clock_face_of, scoreboard_of
from webapp.classroom.store import pupils, races, results, rooms, rounds
from webapp.classroom.views.access import NoSeat, Visit, as_pupil, database
from webapp.classroom.views.notes import Note, note_in_address
from webapp.play.cells import draw
from webapp.play.page import back_to_board, board_page, press_on
from webapp.play.playing import play_press
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")


class Seat(NamedTuple):
    """What every page of a pupil's needs, to say whose it is and to follow the lesson."""

    code: str
    pupil: Pupil
    phase: int
    note: str


class RaceView(NamedTuple):
    seat: Seat
    round: Round
    hits: int


@blueprint.errorhandler(NoSeat)
def _no_seat(error: NoSeat) -> ResponseReturnValue:
    return render_template("classroom/no_seat.html", reason=str(error)), error.status


@blueprint.get("")
def room(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().reading) as (visit, pupil):
        round_, race = visit.latest, _race_in_play(visit, pupil)
        if not (round_ and race):
            return _waiting_page(visit, pupil)
    extras = RaceView(_seat(visit, pupil), round_, race.board.hit.bit_count())
    clock_face = clock_face_of(round_, visit.now)
    return board_page("classroom/race.html", race, clock_face, extras, **_whose(round_, pupil))


@blueprint.post("")
def play(code: str) -> ResponseReturnValue:
    while True:
        with suppress(races.Overtaken):
            return _play_on_latest_board(code)


def _play_on_latest_board(code: str) -> ResponseReturnValue:
    """The move is worked out before the write lock is taken, or workers would queue for it."""
    with as_pupil(code, database().reading) as (visit, pupil):
        round_, race = visit.latest, _race_in_play(visit, pupil)
    if note := _why_not_played(round_, pupil):
        return see_other(".room", code=code, **note.query(phase_of(round_)))
    if not (round_ and race):
        return see_other(".room", code=code)
    press = press_on(race)
    if press.asks_the_coach and not round_.rules.coach:
        raise RequestRefused(_("The teacher has turned the coach off for this round."), 403)
    played = play_press(race, press)
    with database().writing() as db:
        lesson.keep_press(db, round_, pupil, race, played, visit.now)
        rooms.keep_alive(db, visit.room, visit.now)
    return back_to_board(played.game, played.notice, **_whose(round_, pupil))


@blueprint.get("/review")
def review(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().reading) as (visit, pupil):
        round_ = visit.latest
        if "round" in request.args:
            round_ = rounds.numbered(visit.db, visit.room, request.args.get("round", 0, int))
        race = races.of_pupil(visit.db, round_, pupil) if round_ else None
    if not round_ or not race or round_.is_running:
        raise RequestRefused(_("You can review your board once its round has ended."))
    return render_template(
        "classroom/review.html",
        seat=_seat(visit, pupil, after=round_),
        round_number=round_.number,
        drawing=draw(race.board.revealed(), {}),
    )


@blueprint.get("/my-rounds")
def my_rounds(code: str) -> str:
    with as_pupil(code, database().reading) as (visit, pupil):
        ended = [round_ for round_ in rounds.in_room(visit.db, visit.room) if not round_.is_running]
        lines = [(round_, results.of_pupil(visit.db, round_, pupil)) for round_ in ended]
    return render_template("classroom/my_rounds.html", seat=_seat(visit, pupil), lines=lines)


@blueprint.route("/name", methods=["GET", "POST"])
def name(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().reading) as (visit, pupil):
        if visit.room.made_up_names or pupil.name_fixed:
            raise RequestRefused(_("Only your teacher can change your name."), 403)
    form = NameForm(name=pupil.name)
    if form.validate_on_submit():
        try:
            with as_pupil(code, database().erasing) as (visit, pupil):
                pupils.rename(visit.db, visit.room, pupil, form.name.data or "", by_teacher=False)
            return see_other(".room", code=code)
        except BadName as error:
            form.refuse("name", str(error))
    return form.page("classroom/name.html", seat=_seat(visit, pupil))


def _race_in_play(visit: Visit, pupil: Pupil) -> Race | None:
    round_ = visit.latest
    race = races.of_pupil(visit.db, round_, pupil) if round_ and round_.is_running else None
    return None if not race or race.board.is_over else race


def _whose(round_: Round, pupil: Pupil) -> dict[str, Any]:
    return {"round": round_.number, "seat": pupil.id}


def _why_not_played(round_: Round | None, pupil: Pupil) -> Note | None:
    """A phone that slept, or a tab that another pupil left, may send a move for another board."""
    if round_ is None:
        return None
    if not round_.is_running or request.args.get("round", round_.number, int) != round_.number:
        return Note.TOO_LATE
    return Note.OTHER_SEAT if request.args.get("seat", pupil.id, int) != pupil.id else None


def _seat(visit: Visit, pupil: Pupil, after: Round | None = None) -> Seat:
    """A page about the round that it comes `after` is out of date while a later one runs."""
    is_behind = after and visit.latest and visit.latest.is_running
    phase = phase_of(after if is_behind else visit.latest)
    return Seat(visit.room.code, pupil, phase, note_in_address(phase))


def _waiting_page(visit: Visit, pupil: Pupil) -> str:
    scoreboard = scoreboard_of(*visit)
    line = scoreboard.latest.line_of(pupil.id) if scoreboard.latest else None
    return render_template(
        "classroom/result.html" if line else "classroom/lobby.html",
        seat=_seat(visit, pupil),
        room=visit.room,
        scoreboard=scoreboard,
        line=line,
        standing=scoreboard.standing_of(pupil.id),
    )
