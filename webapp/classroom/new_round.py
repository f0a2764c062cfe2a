"""Starting a round, and giving each pupil their place in it."""

from dataclasses import replace
from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.kinds import about, kind_of
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import results, rounds, teams
from webapp.game.board import Status
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def start_round(db: Connection, room: Room, rules: Rules, material: bytes) -> Round:
    _refuse_past_the_limits(db, room, rules)
    day = None if rules.days else _begin_or_continue_day(db, room)
    if rules.teams not in (0, room.teams):
        teams.deal(db, room, rules.teams)
    rooms.project_debrief(db, room, None)
    rooms.project_lesson(db, room, None)
    rooms.note_use(db, room)
    told = about(rules)
    round_ = rounds.start(
        db,
        room,
        rules,
        material,
        day,
        can_be_finished=told.can_be_finished,
        rewards_finishing=told.rewards_finishing,
        is_shared=told.is_shared,
        counts=told.counts or bool(rules.days),
    )
    for pupil in pupils.in_room(db, room):
        enter(db, round_, pupil)
    return round_


def enter(db: Connection, round_: Round, pupil: Pupil, *, joined_late: bool = False) -> None:
    """Give a pupil their place in a round."""
    _place(db, round_, pupil, *kind_of(round_.rules).enter(db, round_, pupil), joined_late)


def enter_again(db: Connection, homework: Round, pupil: Pupil, earlier: RoundLine) -> None:
    """Erase a pupil's go at homework, and give them another."""
    results.delete(db, homework, pupil)
    start = kind_of(homework.rules).enter_again(db, homework, pupil, earlier.activity)
    _place(db, homework, pupil, *start, joined_late=False)


def _place(
    db: Connection,
    round_: Round,
    pupil: Pupil,
    result: Result,
    activity: Activity,
    joined_late: bool,
) -> None:
    now = round_.seconds_gone
    activity = replace(activity, pressed=now, advanced=now).counting(proven=0, guesses=0, hints=0)
    if round_.is_homework:
        result, activity = result._replace(status=Status.READY), replace(activity, began=None)
    team = pupil.team if round_.rules.teams else None
    results.add(db, round_, RoundLine(pupil.id, pupil.name, result, activity, joined_late, team))


def _begin_or_continue_day(db: Connection, room: Room) -> int:
    """Return the number of today's day of lessons. Points start again on each."""
    last, day = rounds.newest_in_class(db, room), rounds.last_day(db, room)
    if last and room.calendar.day_of(last.started_at) == room.calendar.today:
        return day
    teams.clear_points(db, room)
    return day + 1


def _refuse_past_the_limits(db: Connection, room: Room, rules: Rules) -> None:
    if rounds.next_number(db, room) > (most := limits.MOST_ROUNDS):
        reason = _("A class takes {most} rounds. Open a new class to play on.", most=most)
        raise RequestRefused(reason)
    if rules.days and len(rounds.open_homework(db, room)) >= (most := limits.MOST_OPEN_HOMEWORK):
        reason = _("A class can have {most} pieces of homework open. Close one first.", most=most)
        raise RequestRefused(reason)
