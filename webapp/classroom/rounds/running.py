"""Starting a round, recording play in it, and ending it."""

import time
from dataclasses import replace
from sqlite3 import Connection

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, ranked
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import results, rounds, teams
from webapp.classroom.rounds.teams import mean_points, smallest_team
from webapp.game.board import Status


def latest_round(room: Room) -> Round | None:
    """Return the room's latest round, after writing down what the clock has done to it."""
    latest = rounds.latest(get_db(), room)
    if not (latest and (latest.is_overdue or latest.saw_clock_go_back)):
        return latest
    with writing() as db:
        latest = rounds.latest(db, room)
        if latest and latest.saw_clock_go_back:
            # A second on, so that whoever finishes next is after whoever finished last.
            rounds.shift(db, latest, time.time() - latest.seen_at - 1)
        elif latest and latest.is_overdue:
            end_round(db, latest)
        return rounds.latest(db, room)


def start_round(db: Connection, room: Room, rules: Rules, material: bytes) -> None:
    if rules.teams != rounds.next_rules(db, room).teams:
        teams.deal(db, room, rules.teams)
    rooms.project_debrief(db, room, None)
    rooms.note_use(db, room)
    round_ = rounds.start(db, room, rules, material)
    for pupil in pupils.in_room(db, room):
        _enter(db, round_, pupil, late=False)


def add_pupil(db: Connection, room: Room, typed_name: str) -> Pupil:
    """Add a pupil to the room, to its smallest team, and to the round if one is running."""
    team = smallest_team(pupils.in_room(db, room), rounds.next_rules(db, room).teams)
    pupil = pupils.add(db, room, typed_name, team)
    if (latest := latest_round(room)) and latest.is_running:
        _enter(db, latest, pupil, late=True)
    return pupil


def remove_pupil(db: Connection, room: Room, pupil: Pupil) -> None:
    latest = latest_round(room)
    pupils.remove(db, pupil)
    if latest:
        _end_if_all_done(db, latest)


def record(db: Connection, round_: Round, pupil: Pupil, result: Result, activity: Activity) -> None:
    """Save how a pupil stands after a move. Every kind of round calls this."""
    results.save(db, round_, pupil, result, activity)
    rounds.note_time(db, round_)
    if result.is_done:
        _end_if_all_done(db, round_)


def end_round(db: Connection, round_: Round) -> None:
    """End a round, and work out its ranks and points once and for all."""
    if rounds.end(db, round_):
        lines = ranked(results.in_round(db, round_), round_.rules)
        results.settle(db, round_, lines)
        teams.add_points(db, round_, mean_points(lines))


def _enter(db: Connection, round_: Round, pupil: Pupil, *, late: bool) -> None:
    result, activity = round_.rules.kind.enter(db, round_, pupil)
    now = round_.seconds_gone
    activity = replace(activity, pressed=now, advanced=now).counting(proven=0, guesses=0, hints=0)
    if round_.rules.days:
        result, activity = result._replace(status=Status.READY), replace(activity, began=None)
        pupils.give_own_code(db, pupil)
    results.add(db, round_, pupil, result, activity, late=late)


def _end_if_all_done(db: Connection, round_: Round) -> None:
    # Homework stays open for those who have yet to join.
    if round_.rules.ends_when_done and not round_.rules.days and results.are_all_done(db, round_):
        end_round(db, round_)
