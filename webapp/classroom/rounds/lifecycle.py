"""A round that has started: recording play in it, and ending it."""

import time
from sqlite3 import Connection

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, ranked
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.scoreboard import RoundScores
from webapp.classroom.rounds.store import results, rounds, teams
from webapp.classroom.rounds.teams import mean_points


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
            if round_.ends_at and not round_.is_homework:
                rounds.note_time(db, round_)  # It has no time left to be opened again with.
            end_round(db, round_)
        return rounds.latest(db, room)


def round_in_class(room: Room) -> Round | None:
    """Return the round that is running in class, if there is one."""
    latest = latest_round(room)
    return latest if latest and latest.is_running_in_class else None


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
    lines = ranked(results.in_round(db, round_), round_)
    team_points = mean_points(lines)
    present = RoundScores(round_, lines).present
    if rounds.end(db, round_, sum(line.took_part for line in lines), present, team_points):
        results.settle(db, round_, lines)
        if not round_.is_homework:
            teams.add_points(db, round_, team_points)


def can_reopen(db: Connection, room: Room, round_: Round) -> bool:
    """Return whether this is today's last round in class, and was ended with time to spare."""
    is_last = round_ == rounds.newest_in_class(db, room) and not round_.is_running
    has_time = round_.ends_at is None or round_.seen_at < round_.ends_at
    return is_last and has_time and room.calendar.day_of(round_.started_at) == room.calendar.today


def end_early(db: Connection, round_: Round) -> None:
    """End a round for the teacher, and note when, so that she can take that back."""
    if round_.is_running_in_class:
        rounds.note_time(db, round_)
    elif round_.is_running:
        rounds.close_now(db, round_)
    end_round(db, round_)


def reopen(db: Connection, room: Room, round_: Round) -> None:
    """Let an ended round go on, with the time that it had left."""
    _take_back_points(db, room, round_)
    results.settle(
        db, round_, [one._replace(rank=None, points=None) for one in results.in_round(db, round_)]
    )
    rounds.shift(db, round_, time.time() - round_.seen_at)
    rounds.reopen(db, round_)
    rooms.project_debrief(db, room, None)
    rooms.project_lesson(db, room, None)


def delete_round(db: Connection, room: Room, round_: Round) -> None:
    if not round_.is_running:
        _take_back_points(db, room, round_)
    if room.debrief and room.debrief.round == round_.number:
        rooms.project_debrief(db, room, None)
    rounds.delete(db, room, round_)


def _take_back_points(db: Connection, room: Room, round_: Round) -> None:
    if round_.day == rounds.last_day(db, room) and round_.rules.teams == room.teams:
        teams.add_points(db, round_, {team: -given for team, given in round_.team_points.items()})


def _out_of_time(db: Connection, room: Room, latest: Round | None) -> list[Round]:
    """Return the running rounds in which nobody has time left, not even extra time.

    A round in class that has no time limit lasts until the end of its day. A match's goes on.
    """
    untimed = [latest] if latest and latest.is_running and not latest.ends_at else []
    return [
        round_
        for round_ in untimed
        if not room.is_match and room.calendar.is_left_overnight(round_.started_at, round_.seen_at)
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
