"""Teachers' own links, the browsers that have opened them, and their classes."""

from sqlite3 import Connection

from webapp.classroom.rooms.room import Room, TeacherLink
from webapp.classroom.rooms.store.rooms import new_key

_SELECT = f"SELECT {', '.join(TeacherLink._fields)} FROM teacher_links"


def of_browser(db: Connection, visitor: str) -> TeacherLink | None:
    """Return a browser's first link. A colleague's that it opens later is not its own."""
    query = f"""{_SELECT} JOIN link_browsers ON link_id = id
                WHERE visitor = ? ORDER BY link_browsers.rowid"""
    row = db.execute(query, (visitor,)).fetchone()
    return TeacherLink(*row) if row else None


def with_key(db: Connection, key: str) -> TeacherLink | None:
    row = db.execute(f"{_SELECT} WHERE key = ?", (key,)).fetchone()
    return TeacherLink(*row) if row else None


def made_here(db: Connection) -> list[TeacherLink]:
    return [TeacherLink(*row) for row in db.execute(f"{_SELECT} WHERE made_here")]


def of_room(db: Connection, room: Room) -> list[TeacherLink]:
    query = f"""{_SELECT} JOIN link_rooms ON link_id = id
                WHERE room_id = ? AND NOT is_guest ORDER BY link_rooms.rowid"""
    return [TeacherLink(*row) for row in db.execute(query, (room.id,))]


def create(db: Connection, visitor: str, *, made_here: bool) -> TeacherLink:
    query = "INSERT INTO teacher_links (key, made_here) VALUES (?, ?)"
    added = db.execute(query, (key := new_key(), made_here))
    link = TeacherLink(added.lastrowid or 0, key, "", None, is_kept=False, is_owners=False)
    add_browser(db, link, visitor)
    return link


def save(db: Connection, link: TeacherLink) -> None:
    db.execute(
        """UPDATE teacher_links SET name = :name, password = :password, is_kept = :is_kept,
               is_owners = :is_owners WHERE id = :id""",
        link._asdict(),
    )


def add_browser(db: Connection, link: TeacherLink, visitor: str) -> None:
    db.execute("INSERT OR IGNORE INTO link_browsers VALUES (?, ?)", (visitor, link.id))


def drop_browser(db: Connection, visitor: str) -> None:
    db.execute("DELETE FROM link_browsers WHERE visitor = ?", (visitor,))


def adopt_classes(db: Connection, link: TeacherLink, visitor: str) -> None:
    """Have the link open each class that this browser was let into on its own."""
    query = "INSERT OR IGNORE INTO link_rooms SELECT ?, room_id, 0 FROM teachers WHERE visitor = ?"
    db.execute(query, (link.id, visitor))


def add_class(db: Connection, link: TeacherLink, room: Room, *, is_guest: bool = False) -> None:
    db.execute("INSERT OR IGNORE INTO link_rooms VALUES (?, ?, ?)", (link.id, room.id, is_guest))


def room_ids(db: Connection, link: TeacherLink) -> set[int]:
    rows = db.execute("SELECT room_id FROM link_rooms WHERE link_id = ?", (link.id,))
    return {room_id for (room_id,) in rows}


def replace_key(db: Connection, link: TeacherLink, visitor: str) -> None:
    db.execute("DELETE FROM link_browsers WHERE link_id = ? AND visitor != ?", (link.id, visitor))
    db.execute("UPDATE teacher_links SET key = ? WHERE id = ?", (new_key(), link.id))
