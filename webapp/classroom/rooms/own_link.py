"""A teacher's one private link, which opens all her classes, later ones too."""

from sqlite3 import Connection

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
