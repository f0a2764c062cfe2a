"""Pupils who come into a class or leave it, and what that does to its open rounds."""

from collections.abc import Iterator
from dataclasses import replace
from sqlite3 import Connection

from webapp.classroom.new_round import enter
from webapp.classroom.rooms.class_list import ListedPupil
from webapp.classroom.rooms.names import folded
from webapp.classroom.rooms.room import Pupil, Room, SeatLoss
from webapp.classroom.rooms.store import pupils, rooms, seats
from webapp.classroom.rounds.lifecycle import end_if_all_done, round_in_class
from webapp.classroom.rounds.results import Excuse, RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds
from webapp.classroom.rounds.teams import smallest_team


def add_pupil(db: Connection, room: Room, name: str) -> Pupil:
    """Add a pupil to the room, to its smallest team, and to the rounds that are open."""
    pupil = pupils.add(db, room, name, smallest_team(pupils.in_room(db, room), room.teams))
    _enter_open_rounds(db, room, pupil)
    return pupil


def add_list(db: Connection, room: Room, entries: list[ListedPupil]) -> None:
    """Add these pupils, or take them back. From now on, only a private code takes a seat."""
    if entries:
        room = replace(room, has_list=True)
        rooms.save(db, room)
    known = {folded(pupil.name): pupil for pupil in pupils.ever_in(db, room)}
    for name, school_id in entries:
        pupil = known.get(folded(name)) or add_pupil(db, room, name)
        pupil = pupil._replace(school_id=school_id or pupil.school_id, name_fixed=True)
        pupils.save(db, pupil)
        if pupil.is_withdrawn:
            readmit(db, room, pupil)


def withdraw(db: Connection, room: Room, pupil: Pupil) -> None:
    """Take away a pupil's seat, and keep their marks."""
    seats.sign_out_everywhere(db, pupil, SeatLoss.WITHDRAWN)
    pupils.save(db, pupil._replace(is_withdrawn=True))
    for homework, line in _homework_not_yet_due(db, room, pupil):
        results.set_excuse(db, homework, pupil, line.excuse or Excuse.NOT_IN_CLASS)
    _stop_waiting(db, room)


def readmit(db: Connection, room: Room, pupil: Pupil) -> None:
    pupils.save(db, pupil._replace(is_withdrawn=False))
    for homework, line in _homework_not_yet_due(db, room, pupil):
        if line.excuse is Excuse.NOT_IN_CLASS:
            results.set_excuse(db, homework, pupil, None)
    _enter_open_rounds(db, room, pupil)


def erase(db: Connection, room: Room, pupil: Pupil) -> None:
    seats.sign_out_everywhere(db, pupil, SeatLoss.REMOVED)
    pupils.delete(db, pupil)
    _stop_waiting(db, room)


def _enter_open_rounds(db: Connection, room: Room, pupil: Pupil) -> None:
    for round_ in filter(None, [round_in_class(room), *rounds.open_homework(db, room)]):
        # A newcomer to a class does not start with homework that is already late.
        is_excused = room.has_list and round_.is_past_due
        if not (is_excused or results.of_pupil(db, round_, pupil)):
            enter(db, round_, pupil, joined_late=not (round_.is_homework or room.has_list))
            if round_.is_past_due:
                results.set_excuse(db, round_, pupil, Excuse.NOT_IN_CLASS)


def _homework_not_yet_due(
    db: Connection, room: Room, pupil: Pupil
) -> Iterator[tuple[Round, RoundLine]]:
    for homework in rounds.open_homework(db, room):
        line = results.of_pupil(db, homework, pupil)
        if line and not line.as_set_for_them(homework).is_past_due:
            yield homework, line


def _stop_waiting(db: Connection, room: Room) -> None:
    if running := round_in_class(room):
        end_if_all_done(db, running)
