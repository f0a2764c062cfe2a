"""Rooms, and who may control them."""

import secrets
from sqlite3 import Connection, Row

from webapp.classroom import limits
from webapp.classroom.codes import ROOM_CODE_LENGTH, new_code
from webapp.classroom.room import OnMine, Room, Rules
from webapp.game.sizes import Size
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_IDLE_SECONDS = limits.IDLE_DAYS * 24 * 60 * 60


def create(db: Connection, rules: Rules, made_up_names: bool, visitor: str, now: float) -> Room:
    erase_idle(db, now)
    taken = {code for (code,) in db.execute("SELECT code FROM rooms")}
    if len(taken) >= limits.MOST_ROOMS:
        reason = _(
            "This server already has its limit of {most} rooms. Delete one, or wait for one to "
            "expire.",
            most=limits.MOST_ROOMS,
        )
        raise RequestRefused(reason)
    while (code := new_code(ROOM_CODE_LENGTH)) in taken:
        continue
    db.execute(
        """INSERT INTO rooms (code, host_key, projector_key, made_up_names, active_at,
               row_count, column_count, mine_count, minutes, on_mine, coach)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (code, _new_key(), _new_key(), made_up_names, now, *_columns(rules)),
    )
    room = _room(db.execute("SELECT * FROM rooms WHERE code = ?", (code,)).fetchone())
    add_host(db, room, visitor)
    return room


def with_code(db: Connection, code: str, now: float) -> Room | None:
    return next(iter(_live(db, "code = ?", code, now)), None)


def with_projector_key(db: Connection, key: str, now: float) -> Room | None:
    return next(iter(_live(db, "projector_key = ?", key, now)), None)


def with_seat_code(db: Connection, code: str, now: float) -> Room | None:
    condition = "id = (SELECT room_id FROM pupils WHERE seat_code = ?)"
    return next(iter(_live(db, condition, code, now)), None)


def hosted_by(db: Connection, visitor: str, now: float) -> list[Room]:
    return _live(db, "id IN (SELECT room_id FROM hosts WHERE visitor = ?)", visitor, now)


def joined_by(db: Connection, visitor: str, now: float) -> list[Room]:
    return _live(db, "id IN (SELECT room_id FROM pupils WHERE visitor = ?)", visitor, now)


def add_host(db: Connection, room: Room, visitor: str) -> None:
    db.execute("INSERT OR IGNORE INTO hosts VALUES (?, ?)", (visitor, room.id))


def make_only_host(db: Connection, room: Room, visitor: str) -> None:
    """The old private link stops working, and so does every device that used it."""
    db.execute("DELETE FROM hosts WHERE room_id = ? AND visitor != ?", (room.id, visitor))
    db.execute("UPDATE rooms SET host_key = ? WHERE id = ?", (_new_key(), room.id))


def set_rules(db: Connection, room: Room, rules: Rules) -> None:
    db.execute(
        """UPDATE rooms SET row_count = ?, column_count = ?, mine_count = ?, minutes = ?,
               on_mine = ?, coach = ? WHERE id = ?""",
        (*_columns(rules), room.id),
    )


def set_locked(db: Connection, room: Room, locked: bool) -> None:
    db.execute("UPDATE rooms SET locked = ? WHERE id = ?", (locked, room.id))


def set_made_up_names(db: Connection, room: Room, required: bool) -> None:
    db.execute("UPDATE rooms SET made_up_names = ? WHERE id = ?", (required, room.id))


def keep_alive(db: Connection, room: Room, now: float) -> None:
    # Once a minute is enough, and spares most moves a second page to write.
    db.execute(
        "UPDATE rooms SET active_at = ? WHERE id = ? AND active_at < ?", (now, room.id, now - 60)
    )


def delete(db: Connection, room: Room) -> None:
    db.execute("DELETE FROM rooms WHERE id = ?", (room.id,))


def erase_idle(db: Connection, now: float) -> None:
    db.execute("DELETE FROM rooms WHERE active_at <= ?", (now - _IDLE_SECONDS,))


def _live(db: Connection, condition: str, value: str, now: float) -> list[Room]:
    """`condition` is always a constant of this module."""
    query = f"SELECT * FROM rooms WHERE {condition} AND active_at > ? ORDER BY id DESC"
    return [_room(row) for row in db.execute(query, (value, now - _IDLE_SECONDS))]


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _columns(rules: Rules) -> tuple[object, ...]:
    size = rules.size
    return size.rows, size.columns, size.mines, rules.minutes, rules.on_mine.value, rules.coach


def _room(row: Row) -> Room:
    size = Size(row["row_count"], row["column_count"], row["mine_count"])
    return Room(
        row["id"],
        row["code"],
        row["host_key"],
        row["projector_key"],
        Rules(size, row["minutes"], OnMine(row["on_mine"]), bool(row["coach"])),
        bool(row["made_up_names"]),
        bool(row["locked"]),
    )
