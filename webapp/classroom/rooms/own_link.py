"""A teacher's one private link, which opens all her classes, later ones too."""

from sqlite3 import Connection

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.events import note_event
from webapp.classroom.rooms.rate_limit import address_hashes
from webapp.classroom.rooms.room import Room, TeacherLink
from webapp.classroom.rooms.store import rooms, teacher_links
from webapp.web.addresses import is_from_this_computer


def own_link(db: Connection) -> TeacherLink:
    """Return this browser's link, made if need be. It gains the classes that the browser has."""
    if not (link := teacher_links.of_browser(db, visitor())):
        link = teacher_links.create(db, visitor(), made_here=is_from_this_computer())
        note_event(f"A private link was made for teacher {link.id}.")
    teacher_links.adopt_classes(db, link, visitor())
    return link


def link_to_show() -> TeacherLink:
    """Return `own_link`, and wait for the write lock only if that has something to change."""
    link = teacher_links.of_browser(get_db(), visitor())
    if link and not _has_others(get_db(), link):
        return link
    with writing() as db:
        return own_link(db)


def let_in(db: Connection, link: TeacherLink) -> None:
    """Let this browser teach all that a link opens."""
    if _has_others(db, link):
        own_link(db)  # Or a colleague's link would come to open this browser's classes.
    teacher_links.add_browser(db, link, visitor())


def let_owner_in(db: Connection) -> None:
    """Make this browser the computer's one teacher, so that her card and her name stay hers.

    She may also run a class that a pupil or a colleague opened, but it gets none of her sets.
    """
    known = _owners_link(db)
    teacher_links.drop_browser(db, visitor())
    link = (known or own_link(db))._replace(is_owners=True)
    teacher_links.save(db, link)
    teacher_links.add_browser(db, link, visitor())
    here = address_hashes()
    for room in rooms.newest_first(db):
        is_guest = bool(teacher_links.of_room(db, room)) or rooms.is_from_elsewhere(db, room, here)
        teacher_links.add_class(db, link, room, is_guest=is_guest)


def who(db: Connection) -> str:
    """Return this browser's teacher, for the record of events."""
    link = teacher_links.of_browser(db, visitor())
    return f"teacher {link.id}" if link else "a browser that had the class's link"


def shut_with(db: Connection, room: Room) -> list[Room]:
    """Return the classes whose links are replaced with hers: this one, and her own.

    Whoever had her link could have read theirs. A colleague's class is left to the colleague.
    """
    link = teacher_links.of_browser(db, visitor())
    return [
        one
        for one in rooms.taught_by(db, visitor())
        if one.id == room.id or teacher_links.of_room(db, one)[:1] == [link]
    ]


def _owners_link(db: Connection) -> TeacherLink | None:
    """Before her first double click, she may have made one in this browser or in another."""
    local, browsers = teacher_links.made_here(db), teacher_links.of_browser(db, visitor())
    if chosen := [link for link in local if link.is_owners]:
        return chosen[0]
    return browsers if browsers in local else local[0] if len(local) == 1 else None


def _has_others(db: Connection, link: TeacherLink) -> bool:
    """Return whether this browser teaches a class that the link does not open."""
    taught = {room.id for room in rooms.taught_by(db, visitor())}
    return not taught <= teacher_links.room_ids(db, link)
