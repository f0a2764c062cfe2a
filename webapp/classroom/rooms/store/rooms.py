"""Rooms, and the browsers that teach in them. Only matches/store.py finds a match."""

import json
import secrets
import time
from sqlite3 import Connection, Row

from webapp.classroom.db.erasing import IS_DELETED
from webapp.classroom.rooms.calendar import Calendar
from webapp.classroom.rooms.codes import ROOM_CODE_LENGTH, new_code
from webapp.classroom.rooms.room import DebriefStage, LessonOnWall, Room, Wall

_IS_A_CLASS = f"NOT is_match AND NOT {IS_DELETED}"
_SELECT = f"SELECT * FROM rooms WHERE {_IS_A_CLASS}"
_IDLE = f"""{_SELECT} AND active_at < :moment AND NOT EXISTS
           (SELECT 1 FROM pupils WHERE room_id = rooms.id AND seen_at >= :moment)"""
_FROM = f"{_IS_A_CLASS} AND (:address IS NULL OR opened_from = :address)"


def create(db: Connection, packed_rules: str, opened_from: str, *, is_match: bool = False) -> Room:
    by_code = "SELECT * FROM rooms WHERE code = ?"
    while db.execute(by_code, (code := new_code(ROOM_CODE_LENGTH),)).fetchone():
        continue
    db.execute(
        """INSERT INTO rooms (code, teacher_key, projector_key, next_rules, made_up_names,
               opened_from, active_at, is_match)
           VALUES (?, ?, ?, ?, 0, ?, ?, ?)""",
        (code, new_key(), new_key(), packed_rules, opened_from, time.time(), is_match),
    )
    return room_from(db.execute(by_code, (code,)).fetchone())


def make_space(db: Connection, most: int, address: str | None = None) -> bool:
    """Return whether one more room fits, on the server or among those opened from an address.

    If need be, the oldest room that never had a pupil, and holds no set, is deleted for it.
    """
    values = {"address": address}
    if db.execute(f"SELECT count(*) FROM rooms WHERE {_FROM}", values).fetchone()[0] < most:
        return True
    query = f"""DELETE FROM rooms WHERE id = (SELECT min(id) FROM rooms WHERE {_FROM}
                AND NOT EXISTS (SELECT 1 FROM pupils WHERE room_id = rooms.id)
                AND NOT EXISTS (SELECT 1 FROM room_sets WHERE room_id = rooms.id))"""
    return bool(db.execute(query, values).rowcount)


def with_code(db: Connection, code: str) -> Room | None:
    row = db.execute(f"{_SELECT} AND code = ?", (code,)).fetchone()
    return room_from(row) if row else None


def with_projector_key(db: Connection, key: str) -> Room | None:
    row = db.execute(f"{_SELECT} AND projector_key = ?", (key,)).fetchone()
    return room_from(row) if row else None


def newest_first(db: Connection) -> list[Room]:
    return [room_from(row) for row in db.execute(f"{_SELECT} ORDER BY id DESC")]


def idle_since(db: Connection, moment: float) -> list[Room]:
    return [room_from(row) for row in db.execute(f"{_IDLE} ORDER BY id", {"moment": moment})]


def is_idle_since(db: Connection, room: Room, moment: float) -> bool:
    return bool(db.execute(f"{_IDLE} AND id = :id", {"moment": moment, "id": room.id}).fetchone())


def taught_by(db: Connection, visitor: str) -> list[Room]:
    query = """SELECT * FROM rooms WHERE id IN (SELECT room_id FROM teaching WHERE visitor = ?)
               ORDER BY id DESC"""
    return [room_from(row) for row in db.execute(query, (visitor,))]


def own_classes(db: Connection, visitor: str) -> list[Room]:
    """Return those that a browser teaches, but for other people's on its owner's computer."""
    query = """SELECT * FROM rooms WHERE id IN
               (SELECT room_id FROM teaching WHERE visitor = ? AND NOT is_guest) ORDER BY id DESC"""
    return [room_from(row) for row in db.execute(query, (visitor,))]


def is_from_elsewhere(db: Connection, room: Room, addresses: list[str]) -> bool:
    """Return whether it is known to have been opened from none of these hashed addresses."""
    (address,) = db.execute("SELECT opened_from FROM rooms WHERE id = ?", (room.id,)).fetchone()
    return address not in (None, *addresses)


def is_taught_by(db: Connection, room: Room, visitor: str) -> bool:
    query = "SELECT 1 FROM teaching WHERE visitor = ? AND room_id = ?"
    return bool(db.execute(query, (visitor, room.id)).fetchone())


def joined_by(db: Connection, visitor: str) -> list[Room]:
    query = f"""{_SELECT} AND id IN
               (SELECT room_id FROM browsers JOIN pupils ON id = pupil_id WHERE visitor = ?)
               ORDER BY id DESC"""
    return [room_from(row) for row in db.execute(query, (visitor,))]


def add_teacher(db: Connection, room: Room, visitor: str) -> None:
    db.execute("INSERT OR IGNORE INTO teachers VALUES (?, ?)", (visitor, room.id))


def remove_teacher(db: Connection, room: Room, visitor: str) -> None:
    db.execute("DELETE FROM teachers WHERE visitor = ? AND room_id = ?", (visitor, room.id))


def sign_out_teacher(db: Connection, visitor: str) -> None:
    db.execute("DELETE FROM teachers WHERE visitor = ?", (visitor,))
    db.execute("DELETE FROM link_browsers WHERE visitor = ?", (visitor,))


def make_only_teacher(db: Connection, room: Room, visitor: str) -> None:
    """Replace the class's link, and shut out every teacher's link and every other browser."""
    db.execute("DELETE FROM link_rooms WHERE room_id = ?", (room.id,))
    db.execute("DELETE FROM teachers WHERE room_id = ? AND visitor != ?", (room.id, visitor))
    db.execute("UPDATE rooms SET teacher_key = ? WHERE id = ?", (new_key(), room.id))


def save(db: Connection, room: Room) -> None:
    """Save the room's settings."""
    db.execute(
        """UPDATE rooms SET title = :title, zone = :zone, has_list = :has_list,
               made_up_names = :made_up_names, locked = :locked,
               teams = :teams, wall = :wall, address = :address WHERE id = :id""",
        vars(room) | {"zone": room.calendar.zone_name},
    )


def project_debrief(db: Connection, room: Room, stage: DebriefStage | None) -> None:
    """Put a debrief on the projector, or with None the scores."""
    packed = json.dumps(stage._asdict() | {"shown_at": time.time()}) if stage else None
    db.execute("UPDATE rooms SET debrief = ? WHERE id = ?", (packed, room.id))


def project_lesson(db: Connection, room: Room, lesson: LessonOnWall | None) -> None:
    packed = json.dumps(lesson._asdict()) if lesson else None
    db.execute("UPDATE rooms SET lesson = ? WHERE id = ?", (packed, room.id))


def note_use(db: Connection, room: Room) -> None:
    db.execute("UPDATE rooms SET active_at = ? WHERE id = ?", (time.time(), room.id))


def note_saved(db: Connection, room: Room, moment: float) -> None:
    db.execute("UPDATE rooms SET saved_at = ? WHERE id = ?", (moment, room.id))


def delete(db: Connection, room: Room) -> None:
    """Take away the room's names and every way into it. The eraser then deletes what is left."""
    its_pupils = "SELECT id FROM pupils WHERE room_id = :id"
    for statement in (
        "DELETE FROM teachers WHERE room_id = :id",
        # Her link still works for next year's classes, but her name goes with her last one.
        """UPDATE teacher_links SET name = '' WHERE id IN (SELECT link_id FROM link_rooms
               WHERE NOT is_guest GROUP BY link_id HAVING count(*) = 1 AND room_id = :id)""",
        "DELETE FROM link_rooms WHERE room_id = :id",
        "DELETE FROM room_sets WHERE room_id = :id",
        f"DELETE FROM browsers WHERE pupil_id IN ({its_pupils})",
        f"DELETE FROM former_codes WHERE pupil_id IN ({its_pupils})",
        "UPDATE pupils SET name = '', private_code = hex(randomblob(16)) WHERE room_id = :id",
        "UPDATE rooms SET code = '-' || id, title = '', left_out = '' WHERE id = :id",
    ):
        db.execute(statement, {"id": room.id})


def new_key() -> str:
    return secrets.token_urlsafe(16)


def _debrief(packed: str, calendar: Calendar) -> DebriefStage | None:
    fields = json.loads(packed)
    shown_at = fields.pop("shown_at")
    return None if calendar.is_left_overnight(shown_at, shown_at) else DebriefStage(**fields)


def room_from(row: Row) -> Room:
    calendar = Calendar(row["zone"])
    return Room(
        id=row["id"],
        code=row["code"],
        is_match=bool(row["is_match"]),
        title=row["title"],
        teacher_key=row["teacher_key"],
        projector_key=row["projector_key"],
        calendar=calendar,
        has_list=bool(row["has_list"]),
        made_up_names=bool(row["made_up_names"]),
        locked=bool(row["locked"]),
        teams=row["teams"],
        wall=Wall(row["wall"]),
        address=row["address"],
        debrief=_debrief(row["debrief"], calendar) if row["debrief"] else None,
        lesson=LessonOnWall(**json.loads(row["lesson"])) if row["lesson"] else None,
        saved_at=row["saved_at"],
        active_at=row["active_at"],
    )
