"""Starting a round, recording play in it, and ending it."""

import time
from dataclasses import replace
from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, RoundLine, ranked
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.scoreboard import RoundScores
from webapp.classroom.rounds.store import results, rounds, teams
from webapp.classroom.rounds.teams import mean_points
from webapp.game.board import Status
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def latest_round(room: Room) -> Round | None:
    """Return the round that is running in class, or else the newest.

    First write down what the clock has done to the room's rounds.
    """
    db = get_db()
    latest = rounds.latest(db, room)
    if not (_out_of_time(db, room, latest) or (latest and latest.saw_clock_go_back)):
        return latest
    with writing():
        if (latest := rounds.latest(db, room)) and latest.saw_clock_go_back:
            # A second on, so that whoever finishes next is after whoever finished last.
            rounds.shift(db, latest, time.time() - latest.seen_at - 1)
        for round_ in _out_of_time(db, room, latest):
            end_round(db, round_)
        return rounds.latest(db, room)


def round_in_class(room: Room) -> Round | None:
    """Return the round that is running in class, if there is one."""
    latest = latest_round(room)
    return latest if latest and latest.is_running_in_class else None


def start_round(db: Connection, room: Room, rules: Rules, material: bytes) -> Round:
    _refuse_past_the_limits(db, room, rules)
    day = None if rules.days else _begin_or_continue_day(db, room)
    if rules.teams not in (0, room.teams):
        teams.deal(db, room, rules.teams)
    rooms.project_debrief(db, room, None)
    rooms.project_lesson(db, room, None)
    rooms.note_use(db, room)
    round_ = rounds.start(db, room, rules, material, day)
    for pupil in pupils.in_room(db, room):
        enter(db, round_, pupil)
    return round_


def enter(db: Connection, round_: Round, pupil: Pupil, *, joined_late: bool = False) -> None:
    """Give a pupil their place in a round."""
    result, activity = round_.rules.kind.enter(db, round_, pupil)
    now = round_.seconds_gone
    activity = replace(activity, pressed=now, advanced=now).counting(proven=0, guesses=0, hints=0)
    if round_.is_homework:
        result, activity = result._replace(status=Status.READY), replace(activity, began=None)
    team = pupil.team if round_.rules.teams else None
    results.add(db, round_, RoundLine(pupil.id, pupil.name, result, activity, joined_late, team))


def record(db: Connection, round_: Round, pupil: Pupil, result: Result, activity: Activity) -> None:
    """Save how a pupil stands after a move. Every kind of round calls this."""
    results.save(db, round_, pupil, result, activity)
    rounds.note_time(db, round_)
    if result.is_done:
        end_if_all_done(db, round_)


def end_if_all_done(db: Connection, round_: Round) -> None:
    may_end = round_.rules.ends_when_done and round_.is_running_in_class
    if may_end and not results.extra_times_of_unfinished(db, round_):
        end_round(db, round_)


def end_round(db: Connection, round_: Round) -> None:
    """End a round, and work out its ranks and points once and for all."""
    lines = ranked(results.in_round(db, round_), round_.rules)
    team_points = mean_points(lines)
    present = RoundScores(round_, lines).present
    if rounds.end(db, round_, sum(line.took_part for line in lines), present, team_points):
        results.settle(db, round_, lines)
        if not round_.is_homework:
            teams.add_points(db, round_, team_points)


def _begin_or_continue_day(db: Connection, room: Room) -> int:
    """Return the number of today's day of lessons. Points start again on each."""
    last, day = rounds.newest_in_class(db, room), rounds.last_day(db, room)
    if last and room.calendar.day_of(last.started_at) == room.calendar.today:
        return day
    teams.clear_points(db, room)
    return day + 1


def _out_of_time(db: Connection, room: Room, latest: Round | None) -> list[Round]:
    """Return the running rounds in which nobody has time left, not even extra time.

    A round in class that has no time limit lasts until the end of its day.
    """
    untimed = [latest] if latest and latest.is_running and not latest.ends_at else []
    return [
        round_
        for round_ in untimed
        if room.calendar.is_left_overnight(round_.started_at, round_.seen_at)
    ] + [
        round_
        for round_ in rounds.past_their_end(db, room)
        if round_.is_homework
        or not any(
            Activity(extra_time=extra).seconds_left(round_)
            for extra in results.extra_times_of_unfinished(db, round_)
            if extra
        )
    ]


def _refuse_past_the_limits(db: Connection, room: Room, rules: Rules) -> None:
    newest = rounds.newest(db, room)
    if newest and newest.number >= (most := limits.MOST_ROUNDS):
        reason = _("A class takes {most} rounds. Open a new class to play on.", most=most)
        raise RequestRefused(reason)
    if rules.days and len(rounds.open_homework(db, room)) >= (most := limits.MOST_OPEN_HOMEWORK):
        reason = _("A class can have {most} pieces of homework open. Close one first.", most=most)
        raise RequestRefused(reason)
