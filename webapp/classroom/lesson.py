"""The changes to a room that touch several tables: seating a pupil, and starting a round."""

from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.room import Room, Rules
from webapp.classroom.store import pupils, races, rooms, rounds
from webapp.game.board import Board
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def seat(db: Connection, room: Room, visitor: str, name: str, now: float) -> None:
    """A pupil who arrives during a round joins it, and is marked late."""
    if room.locked:
        raise RequestRefused(_("This room is locked. Ask your teacher to unlock it."), 403)
    if len(pupils.in_room(db, room)) >= limits.MOST_PUPILS:
        raise RequestRefused(
            _("This room is full: it takes {most} pupils.", most=limits.MOST_PUPILS)
        )
    pupil = pupils.add(db, room, visitor, "" if room.made_up_names else name)
    if (latest := rounds.latest(db, room)) and latest.is_running(now):
        races.deal(db, latest, [pupil], late=True)
    rooms.keep_alive(db, room, now)


def start_round(db: Connection, room: Room, rules: Rules, opening: Board, now: float) -> None:
    """Nothing happens while a round is running, so a form sent twice starts one."""
    latest = rounds.latest(db, room)
    if latest and latest.is_running(now):
        return
    number = latest.number + 1 if latest else 1
    if number > limits.MOST_ROUNDS:
        most = limits.MOST_ROUNDS
        raise RequestRefused(
            _("A room takes {most} rounds. Open a new room to play on.", most=most)
        )
    rooms.set_rules(db, room, rules)
    round_ = rounds.start(db, room, number, rules, opening, now)
    races.deal(db, round_, pupils.in_room(db, room), late=False)
