"""Pupils who come into a class or leave it, and what that does to its open rounds."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

from webapp.classroom.new_round import enter
from webapp.classroom.rooms.class_list import ListedPupil
from webapp.classroom.rooms.names import folded
from webapp.classroom.rooms.room import Pupil, Room, SeatLoss
from webapp.classroom.rooms.store import pupils, rooms, seats
from webapp.classroom.rounds.lifecycle import end_if_all_done, round_in_class
from webapp.classroom.rounds.results import Excuse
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
    pupils.save(db, pupil := pupil._replace(is_withdrawn=True))
    _charge_homework(db, pupil, rounds.open_homework(db, room))
    _stop_waiting(db, room)


def readmit(db: Connection, room: Room, pupil: Pupil) -> None:
    pupils.save(db, pupil := pupil._replace(is_withdrawn=False))
    _charge_homework(db, pupil, rounds.open_homework(db, room))
    _enter_open_rounds(db, room, pupil)


def follow_due_date(db: Connection, room: Room, homework: Round) -> None:
    """After a date of this homework has moved, set it for those who are in the class now."""
    moved = [one for one in rounds.open_homework(db, room) if one.id == homework.id]
    for pupil in pupils.ever_in(db, room):
        _charge_homework(db, pupil, moved)
        if not pupil.is_withdrawn:
            _enter_rounds(db, room, pupil, [one for one in moved if not one.is_past_due])


def erase(db: Connection, room: Room, pupil: Pupil) -> None:
    seats.sign_out_everywhere(db, pupil, SeatLoss.REMOVED)
    pupils.delete(db, pupil)
    _stop_waiting(db, room)


def _enter_open_rounds(db: Connection, room: Room, pupil: Pupil) -> None:
    running = filter(None, [round_in_class(room), *rounds.open_homework(db, room)])
    _enter_rounds(db, room, pupil, running)


def _enter_rounds(db: Connection, room: Room, pupil: Pupil, running: Iterable[Round]) -> None:
    for round_ in running:
        # A newcomer to a class does not start with homework that is already late.
        is_excused = room.has_list and round_.is_past_due
        if round_.is_open and not (is_excused or results.of_pupil(db, round_, pupil)):
            enter(db, round_, pupil, joined_late=not (round_.is_homework or room.has_list))
            if round_.is_past_due:
                results.set_excuse(db, round_, pupil, Excuse.NOT_IN_CLASS)


def _charge_homework(db: Connection, pupil: Pupil, running: Iterable[Round]) -> None:
    """Homework that is not yet due counts only for a pupil who is in the class."""
    excuse = Excuse.NOT_IN_CLASS if pupil.is_withdrawn else None
    for homework in running:
        line = results.of_pupil(db, homework, pupil)
        if line and line.excuse is not Excuse.BY_TEACHER:
            theirs = line.as_set_for_them(homework)
            if theirs.is_running and not theirs.is_past_due:
                results.set_excuse(db, homework, pupil, excuse)


def _stop_waiting(db: Connection, room: Room) -> None:
    if running := round_in_class(room):
        end_if_all_done(db, running)
