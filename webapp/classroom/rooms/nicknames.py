"""Giving a pupil a name that will do in their room. Each function may raise `BadName`."""

from sqlite3 import Connection

from webapp.classroom.rooms.names import BadName, chosen_name, listed_name, look_alike, made_up_name
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils
from webapp.words.language import _


def nickname(db: Connection, room: Room, typed: str, pupil: Pupil | None = None) -> str:
    """Return the name that a newcomer, or this pupil, has chosen."""
    name = chosen_name(typed, _other_names(db, room, pupil))
    if pupils.is_barred(db, room, name):
        raise BadName(_("Your teacher does not want that name here. Choose another."))
    return name


def rename_by_teacher(db: Connection, room: Room, pupil: Pupil, typed: str) -> None:
    name = (listed_name if room.has_list else chosen_name)(typed, _other_names(db, room, pupil))
    own = pupil.former_name or pupil.name
    if not (pupil.name_fixed or look_alike(name, own)):
        pupils.bar_name(db, room, own)
    pupils.save(db, pupil._replace(name=name, former_name=None, name_fixed=True))


def make_up_every_nickname(db: Connection, room: Room) -> None:
    """Replace all the names that pupils chose for themselves, and keep them for the teacher."""
    for pupil in pupils.ever_in(db, room):
        if not pupil.name_fixed:
            name, own = made_up_name(_other_names(db, room, pupil)), pupil.former_name or pupil.name
            pupils.save(db, pupil._replace(name=name, former_name=own))


def _other_names(db: Connection, room: Room, pupil: Pupil | None) -> list[str]:
    return [other.name for other in pupils.ever_in(db, room) if not pupil or other.id != pupil.id]
