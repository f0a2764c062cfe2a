"""Making a class within the limits, and giving it to the teacher who asked."""

from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.rooms.own_link import own_link
from webapp.classroom.rooms.password import password_hashes
from webapp.classroom.rooms.rate_limit import hashed_address
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms, teacher_links
from webapp.web.errors import RequestRefused
from webapp.words.language import _


def new_class(db: Connection, packed_rules: str) -> Room:
    if not rooms.make_space(db, most := limits.MOST_ROOMS_PER_ADDRESS, hashed_address()):
        reason = _("This network has opened its limit of {most} classes. Delete one.", most=most)
        raise RequestRefused(reason)
    if not rooms.make_space(db, most := limits.MOST_ROOMS):
        raise RequestRefused(_("This server already has its limit of {most} classes.", most=most))
    return rooms.create(db, packed_rules, hashed_address())


def give_to_her(db: Connection, room: Room, name: str = "") -> None:
    """Call this only once she has given the host's password, if there is one."""
    link = own_link(db)
    teacher_links.add_class(db, link, room)
    teacher_links.save(db, link._replace(name=name or link.name, password=password_hashes()[0]))
