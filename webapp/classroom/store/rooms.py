"""Rooms, and who may control them."""

import json
import secrets
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from webapp.classroom import limits
from webapp.classroom.codes import ROOM_CODE_LENGTH, new_code
from webapp.classroom.room import Room, Showing, Slide
from webapp.classroom.rules import DAY, Rules, pack_rules, unpack_rules
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_SELECT = """SELECT id, code, host_key, projector_key, rules, made_up_names, locked, slide,
                 active_at, address, teams_only, showing FROM rooms"""
# A clock that jumps ahead makes any room look idle. So one in mid-round gets a day's grace, from
# when it is first found so, in which any use keeps it.
_IDLE = f"active_at <= :now - {limits.IDLE_DAYS * DAY} AND kept_until <= :now"
_CLOSED = f"""{_IDLE} AND (
    coalesce(found_idle_at, :now) <= :now - {DAY}
    OR NOT EXISTS (SELECT 1 FROM rounds WHERE room_id = rooms.id AND NOT ended))"""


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
        """INSERT INTO rooms (code, host_key, projector_key, made_up_names, active_at, rules)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (code, _new_key(), _new_key(), made_up_names, now, pack_rules(rules)),
    )
    (room,) = _live(db, "code = :value", code, now)
    add_host(db, room, visitor)
    return room


def with_code(db: Connection, code: str, now: float) -> Room | None:
    return next(iter(_live(db, "code = :value", code, now)), None)


def with_projector_key(db: Connection, key: str, now: float) -> Room | None:
    return next(iter(_live(db, "projector_key = :value", key, now)), None)


def with_seat_code(db: Connection, code: str, now: float) -> Room | None:
    condition = "id = (SELECT room_id FROM pupils WHERE seat_code = :value OR own_code = :value)"
    return next(iter(_live(db, condition, code, now)), None)


def every_one(db: Connection, now: float) -> list[Room]:
    return _live(db, "code != :value", "", now)


def hosted_by(db: Connection, visitor: str, now: float) -> list[Room]:
    return _live(db, "id IN (SELECT room_id FROM hosts WHERE visitor = :value)", visitor, now)


def joined_by(db: Connection, visitor: str, now: float) -> list[Room]:
    return _live(db, "id IN (SELECT room_id FROM pupils WHERE visitor = :value)", visitor, now)


def add_host(db: Connection, room: Room, visitor: str) -> None:
    db.execute("INSERT OR IGNORE INTO hosts VALUES (?, ?)", (visitor, room.id))


def make_only_host(db: Connection, room: Room, visitor: str) -> None:
    """The old private link stops working, and so does every device that used it."""
    db.execute("DELETE FROM hosts WHERE room_id = ? AND visitor != ?", (room.id, visitor))
    db.execute("UPDATE rooms SET host_key = ? WHERE id = ?", (_new_key(), room.id))


def set_rules(db: Connection, room: Room, rules: Rules) -> None:
    db.execute("UPDATE rooms SET rules = ? WHERE id = ?", (pack_rules(rules), room.id))


def show(db: Connection, room: Room, slide: Slide, showing: Showing | None = None) -> None:
    query = "UPDATE rooms SET slide = ?, showing = ? WHERE id = ?"
    db.execute(query, (slide.value, showing and json.dumps(showing), room.id))


def set_teams_only(db: Connection, room: Room, teams_only: bool) -> None:
    db.execute("UPDATE rooms SET teams_only = ? WHERE id = ?", (teams_only, room.id))


def keep_until(db: Connection, room: Room, then: float) -> None:
    db.execute("UPDATE rooms SET kept_until = max(kept_until, ?) WHERE id = ?", (then, room.id))


def set_locked(db: Connection, room: Room, locked: bool) -> None:
    db.execute("UPDATE rooms SET locked = ? WHERE id = ?", (locked, room.id))


def set_made_up_names(db: Connection, room: Room, required: bool) -> None:
    db.execute("UPDATE rooms SET made_up_names = ? WHERE id = ?", (required, room.id))


def set_address(db: Connection, room: Room, address: str) -> None:
    db.execute("UPDATE rooms SET address = ? WHERE id = ?", (address, room.id))


def keep_alive(db: Connection, room: Room, now: float) -> None:
    # Once a minute is enough, and spares most moves a second page to write.
    if abs(now - room.active_at) > 60:
        query = "UPDATE rooms SET active_at = ?, found_idle_at = NULL WHERE id = ?"
        db.execute(query, (now, room.id))


def delete(db: Connection, room: Room) -> None:
    db.execute("DELETE FROM rooms WHERE id = ?", (room.id,))


def erase_idle(db: Connection, now: float) -> None:
    db.execute(f"DELETE FROM rooms WHERE {_CLOSED}", {"now": now})
    query = f"UPDATE rooms SET found_idle_at = :now WHERE {_IDLE} AND found_idle_at IS NULL"
    db.execute(query, {"now": now})


def _live(db: Connection, condition: str, value: str, now: float) -> list[Room]:
    """`condition` is always a constant of this module."""
    query = f"{_SELECT} WHERE {condition} AND NOT ({_CLOSED}) ORDER BY id DESC"
    return [_room(row) for row in db.execute(query, {"value": value, "now": now})]


def _new_key() -> str:
    return secrets.token_urlsafe(16)


@lru_cache(maxsize=64)  # Every request reads its room.
def _room(row: tuple[Any, ...]) -> Room:
    room_id, code, host_key, projector_key, rules, made_up_names, locked, slide = row[:8]
    active_at, address, teams_only, showing = row[8:]
    return Room(
        room_id,
        code,
        host_key,
        projector_key,
        unpack_rules(rules),
        bool(made_up_names),
        bool(locked),
        Slide(slide),
        active_at,
        address,
        bool(teams_only),
        Showing(*json.loads(showing)) if showing else None,
    )
