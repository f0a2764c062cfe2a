"""The changes to a room that touch several tables."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import TypeAlias

from webapp.classroom import limits, puzzling, racing
from webapp.classroom.room import Pupil, Room, Round, Slide
from webapp.classroom.rules import DAY, Kind, Rules
from webapp.classroom.standings import Result, ranked
from webapp.classroom.store import pools, pupils, results, rooms, rounds, slips, teams
from webapp.classroom.stream import Pool
from webapp.classroom.teams import mean_points, smallest_team
from webapp.classroom.work import Work
from webapp.game.board import Board, Status
from webapp.puzzles.puzzle import Puzzle
from webapp.web.errors import RequestRefused
from webapp.words.language import _

# What a round starts with: a race's opening, or the first pool of puzzles.
Material: TypeAlias = Board | Sequence[Puzzle]

_DEALERS = {Kind.RACE: racing.deal, Kind.PUZZLES: puzzling.deal}


def seat(db: Connection, room: Room, visitor: str, name: str, now: float) -> None:
    """A pupil who arrives during a round joins it, and is marked late."""
    if room.locked:
        reason = _("This room is locked. Ask your teacher to unlock it, or type your private code.")
        raise RequestRefused(reason, 403)
    if len(others := pupils.in_room(db, room)) >= limits.MOST_PUPILS:
        most = limits.MOST_PUPILS
        raise RequestRefused(_("This room is full: it takes {most} pupils.", most=most))
    team = smallest_team(others, room.rules.teams)
    pupil = pupils.add(db, room, visitor, "" if room.made_up_names else name, team)
    if (latest := catch_up(db, room, now)) and latest.is_running:
        _deal(db, latest, pupil, now, late=True)


def remove(db: Connection, pupil: Pupil, latest: Round | None) -> None:
    slips.forget_unnamed(db, pupil)
    pupils.remove(db, pupil)
    if latest:
        _end_if_all_done(db, latest)


def start_round(
    db: Connection, room: Room, latest: Round | None, rules: Rules, material: Material, now: float
) -> None:
    number = latest.number + 1 if latest else 1
    if number > limits.MOST_ROUNDS:
        most = limits.MOST_ROUNDS
        raise RequestRefused(
            _("A room takes {most} rounds. Open a new room to play on.", most=most)
        )
    if latest:
        end_round(db, latest)
    if rules.teams != room.rules.teams:
        teams.deal(db, room, rules.teams)
    if rules.days:
        rooms.keep_until(db, room, now + DAY * (rules.days + limits.DAYS_PAST_HOMEWORK))
    rooms.set_rules(db, room, rules)
    rooms.show(db, room, Slide.SCORES)
    opening = material if isinstance(material, Board) else None
    round_ = rounds.start(db, room, number, rules, opening, now)
    if not isinstance(material, Board):
        pools.add(db, round_, Pool(rules.skill, 0), material)
    for pupil in pupils.in_room(db, room):
        _deal(db, round_, pupil, now, late=False)


def begin_homework(db: Connection, round_: Round, pupil: Pupil, now: float) -> None:
    line, work = results.of_pupil(db, round_, pupil), results.work_of(db, round_, pupil)
    if line and work.began is None:
        result = line.result._replace(status=Status.PLAYING.value)
        keep_result(db, round_, pupil, result, work.begun(round_.seconds_gone(now)), now)


def keep_result(
    db: Connection, round_: Round, pupil: Pupil, result: Result, work: Work, now: float
) -> None:
    results.keep(db, round_, pupil, result, work)
    rounds.note_time(db, round_, now)
    if result.is_done:
        _end_if_all_done(db, round_)


def end_round(db: Connection, round_: Round) -> None:
    """Ranks and points are worked out once, here, so no later page pays for earlier rounds."""
    if rounds.end(db, round_):
        lines = ranked(results.in_round(db, round_), round_.rules)
        results.settle(db, round_, lines)
        teams.add_points(db, round_, mean_points(lines))


def is_behind(latest: Round | None, now: float) -> bool:
    return bool(latest and (latest.is_overdue(now) or latest.saw_clock_go_back(now)))


def catch_up(db: Connection, room: Room, now: float) -> Round | None:
    """Write down what the clock has done to the latest round, and return that round."""
    latest = rounds.latest(db, room)
    if latest and latest.saw_clock_go_back(now):
        # A second on, so that whoever finishes next is after whoever finished last.
        rounds.shift(db, latest, now - latest.seen_at - 1)
    elif latest and latest.is_overdue(now):
        end_round(db, latest)
    rooms.keep_alive(db, room, now)
    return rounds.latest(db, room)


def _deal(db: Connection, round_: Round, pupil: Pupil, now: float, *, late: bool) -> None:
    result, at = _DEALERS[round_.rules.kind](db, round_, pupil), round_.seconds_gone(now)
    work = Work(pressed=at, advanced=at)
    if round_.rules.days:
        result, work = result._replace(status=Status.READY.value), Work(began=None)
        pupils.give_own_code(db, pupil)
    results.add(db, round_, pupil, result, work, late=late)


def _end_if_all_done(db: Connection, round_: Round) -> None:
    # Homework stays open for those who have yet to join.
    if round_.rules.ends_when_done and not round_.rules.days and results.are_all_done(db, round_):
        end_round(db, round_)
