"""The changes to a room that touch several tables."""

from collections.abc import Sequence
from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.race import Mirror, Race, result_of
from webapp.classroom.room import Pupil, Room, Round, Slide
from webapp.classroom.rules import Rules
from webapp.classroom.standings import ranked
from webapp.classroom.store import pupils, races, results, rooms, rounds
from webapp.game.board import Board
from webapp.play.playing import Played
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def seat(db: Connection, room: Room, visitor: str, name: str, now: float) -> None:
    """A pupil who arrives during a round joins it, and is marked late."""
    if room.locked:
        raise RequestRefused(_("This room is locked. Ask your teacher to unlock it."), 403)
    if len(pupils.in_room(db, room)) >= limits.MOST_PUPILS:
        most = limits.MOST_PUPILS
        raise RequestRefused(_("This room is full: it takes {most} pupils.", most=most))
    pupil = pupils.add(db, room, visitor, "" if room.made_up_names else name)
    if (latest := catch_up(db, room, now)) and latest.is_running:
        _deal(db, latest, [pupil], now, late=True)


def remove(db: Connection, pupil: Pupil, latest: Round | None) -> None:
    races.forget_misses(db, pupil)
    pupils.remove(db, pupil)
    if latest:
        _end_if_all_done(db, latest)


def start_round(
    db: Connection, room: Room, latest: Round | None, rules: Rules, opening: Board, now: float
) -> None:
    number = latest.number + 1 if latest else 1
    if number > limits.MOST_ROUNDS:
        most = limits.MOST_ROUNDS
        raise RequestRefused(
            _("A room takes {most} rounds. Open a new room to play on.", most=most)
        )
    rooms.set_rules(db, room, rules)
    rooms.set_slide(db, room, Slide.SCORES)
    round_ = rounds.start(db, room, number, rules, opening, now)
    _deal(db, round_, pupils.in_room(db, room), now, late=False)


def keep_press(
    db: Connection, round_: Round, pupil: Pupil, read: Race, played: Played[Race], now: float
) -> None:
    """Raise `Overtaken` if the race is no longer as it was `read`."""
    races.keep(db, round_, pupil, played, replacing=read.revision)
    rounds.note_time(db, round_, now)
    if (board := played.game.board).opened != read.board.opened:
        results.keep(db, round_, pupil, result_of(board, round_, now))
        if board.is_over:
            _end_if_all_done(db, round_)


def end_round(db: Connection, round_: Round) -> None:
    """Ranks and points are worked out once, here, so no later page pays for earlier rounds."""
    if rounds.end(db, round_):
        results.settle(db, round_, ranked(results.in_round(db, round_), round_.rules, final=True))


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


def _deal(db: Connection, round_: Round, to: Sequence[Pupil], now: float, *, late: bool) -> None:
    """Pupils who joined one after another, as neighbours tend to, get different mirrors."""
    result = result_of(round_.opening, round_, now)
    for seat_number, pupil in enumerate(to, start=results.count(db, round_)):
        mirror = Mirror.for_seat(seat_number)
        results.add(db, round_, pupil, result, late=late)
        races.add(db, round_, pupil, Race(mirror.board(round_.opening), mirror))


def _end_if_all_done(db: Connection, round_: Round) -> None:
    if round_.rules.ends_when_done and results.are_all_done(db, round_):
        end_round(db, round_)
