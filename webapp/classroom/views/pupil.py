"""A pupil's one address, which shows the lobby, then the board, then the result."""

import time
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.race import Race, Round
from webapp.classroom.room import Pupil, Room
from webapp.classroom.scoreboard import clock_face_of, scoreboard_of
from webapp.classroom.store import races, rooms, rounds
from webapp.classroom.views.access import NoSeat, database, own_seat
from webapp.game.board import Status
from webapp.play.cells import draw
from webapp.play.page import back_to_board, board_page, press_on
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("pupil", __name__, url_prefix="/rooms/<code>")


class RaceView(NamedTuple):
    name: str
    round_number: int
    has_coach: bool
    penalty: int


@blueprint.errorhandler(NoSeat)
def _no_seat(error: NoSeat) -> ResponseReturnValue:
    return render_template("classroom/no_seat.html", reason=str(error)), error.status


@blueprint.get("")
def room(code: str) -> ResponseReturnValue:
    now = time.time()
    with database().reading() as db:
        room, pupil = own_seat(db, code, now)
        round_, race = _latest_race(db, room, pupil)
        if not (round_ and race and _is_racing(round_, race, now)):
            return _waiting_page(db, room, pupil, now)
    return _race_page(pupil, round_, race, now)


@blueprint.post("")
def play(code: str) -> ResponseReturnValue:
    while True:
        with suppress(races.Overtaken):
            return _play_on_latest_board(code)


def _play_on_latest_board(code: str) -> ResponseReturnValue:
    """The move is worked out before the write lock is taken, or workers would queue for it."""
    now = time.time()
    with database().reading() as db:
        room, pupil = own_seat(db, code, now)
        round_, race = _latest_race(db, room, pupil)
    # A phone that slept may send a move that was meant for an earlier board.
    is_current = round_ and request.args.get("round", round_.number, int) == round_.number
    if not (round_ and race and is_current and _is_racing(round_, race, now)):
        return see_other(".room", code=code)
    press = press_on(race)
    if press.asks_the_coach and not round_.coach:
        raise RequestRefused(_("The teacher has turned the coach off for this round."), 403)
    played = race.after(press, round_.seconds_gone(now))
    with database().writing() as db:
        races.keep(db, round_, pupil, played, replacing=race.revision)
        rooms.keep_alive(db, room, now)
    return back_to_board(played.game, played.notice, round=round_.number)


@blueprint.get("/review")
def review(code: str) -> str:
    now = time.time()
    with database().reading() as db:
        room, pupil = own_seat(db, code, now)
        round_, race = _latest_race(db, room, pupil)
    if not round_ or not race or round_.is_running(now):
        raise RequestRefused(_("You can review your board once its round has ended."))
    return render_template(
        "classroom/review.html",
        code=code,
        round_number=round_.number,
        drawing=draw(race.board.revealed(), {}),
    )


def _latest_race(db: Connection, room: Room, pupil: Pupil) -> tuple[Round | None, Race | None]:
    round_ = rounds.latest(db, room)
    return round_, races.of_pupil(db, round_, pupil) if round_ else None


def _is_racing(round_: Round, race: Race, now: float) -> bool:
    return round_.is_running(now) and race.board.status is Status.PLAYING


def _race_page(pupil: Pupil, round_: Round, race: Race, now: float) -> ResponseReturnValue:
    extras = RaceView(pupil.name, round_.number, round_.coach, race.penalty)
    clock_face = clock_face_of(round_, now)
    return board_page("classroom/race.html", race, clock_face, extras, round=round_.number)


def _waiting_page(db: Connection, room: Room, pupil: Pupil, now: float) -> str:
    scoreboard = scoreboard_of(db, room, now)
    line = next(line for line in scoreboard.lines if line.pupil == pupil)
    template = "classroom/result.html" if line.place else "classroom/lobby.html"
    return render_template(template, code=room.code, scoreboard=scoreboard, line=line)
