"""Rooms, and the browsers that teach in them."""

import json
import secrets
import time
from sqlite3 import Connection, Row

from webapp.classroom.rooms.codes import ROOM_CODE_LENGTH, new_code
from webapp.classroom.rooms.room import DebriefStage, Room


def create(db: Connection, packed_rules: str, made_up_names: bool) -> Room:
    while with_code(db, code := new_code(ROOM_CODE_LENGTH)):
        continue
    db.execute(
        """INSERT INTO rooms (code, teacher_key, projector_key, next_rules, made_up_names,
               active_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (code, _new_key(), _new_key(), packed_rules, made_up_names, time.time()),
    )
    return _room(db.execute("SELECT * FROM rooms WHERE code = ?", (code,)).fetchone())


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])


def with_code(db: Connection, code: str) -> Room | None:
    row = db.execute("SELECT * FROM rooms WHERE code = ?", (code,)).fetchone()
    return _room(row) if row else None


def with_projector_key(db: Connection, key: str) -> Room | None:
    row = db.execute("SELECT * FROM rooms WHERE projector_key = ?", (key,)).fetchone()
    return _room(row) if row else None


def with_seat_code(db: Connection, code: str) -> Room | None:
    query = """SELECT * FROM rooms WHERE id =
               (SELECT room_id FROM pupils WHERE seat_code = :code OR own_code = :code)"""
    row = db.execute(query, {"code": code}).fetchone()
    return _room(row) if row else None


def newest_first(db: Connection) -> list[Room]:
    return [_room(row) for row in db.execute("SELECT * FROM rooms ORDER BY id DESC")]


def taught_by(db: Connection, visitor: str) -> list[Room]:
    query = """SELECT * FROM rooms WHERE id IN (SELECT room_id FROM teachers WHERE visitor = ?)
               ORDER BY id DESC"""
    return [_room(row) for row in db.execute(query, (visitor,))]


def joined_by(db: Connection, visitor: str) -> list[Room]:
    query = """SELECT * FROM rooms WHERE id IN (SELECT room_id FROM pupils WHERE visitor = ?)
               ORDER BY id DESC"""
    return [_room(row) for row in db.execute(query, (visitor,))]


def add_teacher(db: Connection, room: Room, visitor: str) -> None:
    db.execute("INSERT OR IGNORE INTO teachers VALUES (?, ?)", (visitor, room.id))


def make_only_teacher(db: Connection, room: Room, visitor: str) -> None:
    """Replace the private link, and shut out every other device that used it."""
    db.execute("DELETE FROM teachers WHERE room_id = ? AND visitor != ?", (room.id, visitor))
    db.execute("UPDATE rooms SET teacher_key = ? WHERE id = ?", (_new_key(), room.id))


def save_switches(db: Connection, room: Room) -> None:
    db.execute(
        "UPDATE rooms SET made_up_names = ?, locked = ?, teams_only = ?, address = ? WHERE id = ?",
        (room.made_up_names, room.locked, room.teams_only, room.address, room.id),
    )


def project_debrief(db: Connection, room: Room, stage: DebriefStage | None) -> None:
    """Put a debrief on the projector, or with None the scores."""
    packed = json.dumps(stage._asdict()) if stage else None
    db.execute("UPDATE rooms SET debrief = ? WHERE id = ?", (packed, room.id))


def note_use(db: Connection, room: Room) -> None:
    db.execute("UPDATE rooms SET active_at = ? WHERE id = ?", (time.time(), room.id))


def delete(db: Connection, room: Room) -> None:
    db.execute("DELETE FROM rooms WHERE id = ?", (room.id,))


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _room(row: Row) -> Room:
    return Room(
        id=row["id"],
        code=row["code"],
        teacher_key=row["teacher_key"],
        projector_key=row["projector_key"],
        made_up_names=bool(row["made_up_names"]),
        locked=bool(row["locked"]),
        teams_only=bool(row["teams_only"]),
        address=row["address"],
        debrief=DebriefStage(**json.loads(row["debrief"])) if row["debrief"] else None,
        active_at=row["active_at"],
    )
