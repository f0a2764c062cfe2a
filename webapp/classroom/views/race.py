"""A pupil's board in a race."""

from functools import partial
from typing import NamedTuple

from flask.typing import ResponseReturnValue

from webapp.classroom import lesson, racing
from webapp.classroom.room import Pupil, Round
from webapp.classroom.rules import Rules
from webapp.classroom.scoreboard import clock_face_of
from webapp.classroom.store import races, rooms
from webapp.classroom.views.access import Visit, database
from webapp.classroom.views.seats import Page, Seat, back_to_seat, seat_of, whose
from webapp.classroom.work import Work
from webapp.play.page import back_to_board, board_page, press_on
from webapp.web.errors import RequestRefused
from webapp.words.language import _


class RaceView(NamedTuple):
    seat: Seat
    number: int
    rules: Rules
    hits: int


def page(visit: Visit, round_: Round, pupil: Pupil, work: Work) -> Page | None:
    race = races.of_pupil(visit.db, round_, pupil)
    if not race or race.board.is_over:
        return None
    extras = RaceView(
        seat_of(visit, pupil), round_.number, round_.rules, race.board.hit.bit_count()
    )
    face = clock_face_of(round_, work, visit.now)
    return partial(board_page, "classroom/race.html", race, face, extras, **whose(round_, pupil))


def press(visit: Visit, round_: Round, pupil: Pupil, work: Work) -> Page:
    """The move is worked out before the write lock is taken, or workers would queue for it."""
    race = races.of_pupil(visit.db, round_, pupil)

    def play() -> ResponseReturnValue:
        if not race or race.board.is_over:
            return back_to_seat(visit)
        pressed = press_on(race)
        if pressed.asks_the_coach and not round_.rules.coach:
            raise RequestRefused(_("The teacher has turned the coach off for this round."), 403)
        judged = racing.judged(race, pressed, work, round_, visit.now)
        with database().writing() as db:
            racing.keep(db, round_, pupil, race, judged)
            lesson.keep_result(db, round_, pupil, judged.result, judged.work, visit.now)
            rooms.keep_alive(db, visit.room, visit.now)
        return back_to_board(judged.race, judged.notice, **whose(round_, pupil))

    return play
