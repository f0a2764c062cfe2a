"""A teacher's one private link, which opens all her classes, later ones too."""

from sqlite3 import Connection

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.events import note_event
from webapp.classroom.rooms.room import Room, TeacherLink
from webapp.classroom.rooms.store import rooms, teacher_links


def own_link(db: Connection) -> TeacherLink:
    """Return this browser's link, made if need be. It gains the classes that the browser has."""
    if not (link := teacher_links.of_browser(db, visitor())):
        link = teacher_links.create(db, visitor())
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


def _has_others(db: Connection, link: TeacherLink) -> bool:
    """Return whether this browser teaches a class that the link does not open."""
    taught = {room.id for room in rooms.taught_by(db, visitor())}
    return not taught <= teacher_links.room_ids(db, link)
