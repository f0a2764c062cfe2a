"""The rounds of a room."""

import json
import time
from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection, Row

from webapp.classroom.limits import LATE_DAYS
from webapp.classroom.rooms.calendar import Calendar
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import DAY, Rules

_SELECT = "SELECT * FROM rounds WHERE room_id = ?"
# Left to itself, SQLite would go through the whole year's rounds for these.
_OPEN = "SELECT * FROM rounds INDEXED BY open_rounds WHERE room_id = ? AND NOT ended"


def in_room(db: Connection, room: Room) -> list[Round]:
    return [_round(row) for row in db.execute(f"{_SELECT} ORDER BY number", (room.id,))]


def latest(db: Connection, room: Room) -> Round | None:
    """Return the round that is running in class, or else the newest."""
    return _first(db, f"{_OPEN} AND due_at IS NULL", room.id) or newest(db, room)


def newest(db: Connection, room: Room) -> Round | None:
    return _first(db, f"{_SELECT} ORDER BY number DESC", room.id)


def newest_in_class(db: Connection, room: Room) -> Round | None:
    return _first(db, f"{_SELECT} AND due_at IS NULL ORDER BY number DESC", room.id)


def last_day(db: Connection, room: Room) -> int:
    """Return how many days of lessons the room has had."""
    return (
        db.execute("SELECT max(day) FROM rounds WHERE room_id = ?", (room.id,)).fetchone()[0] or 0
    )


def next_number(db: Connection, room: Room) -> int:
    """Return a number that no round has had, so that an old page cannot reach a new round."""
    query = """SELECT max(last_deleted_round, coalesce(
                   (SELECT max(number) FROM rounds WHERE room_id = :room), 0)) + 1
               FROM rooms WHERE id = :room"""
    return int(db.execute(query, {"room": room.id}).fetchone()[0])


def numbered(db: Connection, room: Room, number: int) -> Round | None:
    # As text, since an address can hold a larger number than SQLite takes.
    return _first(db, f"{_SELECT} AND number = ?", room.id, str(number))


def open_homework(db: Connection, room: Room) -> list[Round]:
    """Return it in the order that it is due."""
    query = f"{_OPEN} AND due_at IS NOT NULL ORDER BY due_at, id"
    return [_round(row) for row in db.execute(query, (room.id,))]


def past_their_end(db: Connection, room: Room) -> list[Round]:
    """Return the running rounds whose end has come, even for a pupil who has their own date."""
    query = f"""{_OPEN} AND ends_at <= ? AND NOT EXISTS (
                    SELECT 1 FROM results WHERE round_id = rounds.id AND max(own_due_at, due_at) > ?
                )"""
    now = time.time()
    return [_round(row) for row in db.execute(query, (room.id, now, now - LATE_DAYS * DAY))]


def next_rules(db: Connection, room: Room) -> Rules:
    """Return what the teacher chose last, which her page offers for the next round."""
    row = db.execute("SELECT next_rules FROM rooms WHERE id = ?", (room.id,)).fetchone()
    return Rules.unpack(row["next_rules"])


def offer_next(db: Connection, room: Room, rules: Rules) -> None:
    db.execute("UPDATE rooms SET next_rules = ? WHERE id = ?", (rules.pack(), room.id))


def start(
    db: Connection,
    room: Room,
    rules: Rules,
    material: bytes,
    day: int | None,
    *,
    can_be_finished: bool,
    rewards_finishing: bool,
    is_shared: bool,
    counts: bool,
) -> Round:
    now, number = time.time(), next_number(db, room)
    due_at, ends_at = None, now + 60 * rules.minutes if rules.minutes else None
    if rules.days:
        due_at = room.calendar.due_in(rules.days)
        ends_at = due_at + LATE_DAYS * DAY
    dealt = room.id, number, rules.pack(), material, can_be_finished, rewards_finishing, counts
    added = db.execute(
        """INSERT INTO rounds
               (room_id, number, rules, material, can_be_finished, rewards_finishing, counts,
                is_shared, day, started_at, due_at, ends_at, seen_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (*dealt, is_shared, day, now, due_at, ends_at, now),
    )
    return _round(db.execute(f"{_SELECT} AND id = ?", (room.id, added.lastrowid)).fetchone())


def end(
    db: Connection, round_: Round, ranked: int, present: int, team_points: Mapping[int, float]
) -> bool:
    """End the round, and return whether it was still running."""
    query = """UPDATE rounds SET ended = 1, ranked = ?, present = ?, team_points = ?
               WHERE id = ? AND NOT ended"""
    return bool(db.execute(query, (ranked, present, json.dumps(team_points), round_.id)).rowcount)


def close_now(db: Connection, homework: Round) -> None:
    query = "UPDATE rounds SET ends_at = min(ends_at, ?) WHERE id = ?"
    db.execute(query, (time.time(), homework.id))


def reopen(db: Connection, round_: Round) -> None:
    db.execute("UPDATE rounds SET ended = 0 WHERE id = ?", (round_.id,))


def set_counts(db: Connection, round_: Round, counts: bool) -> None:
    db.execute("UPDATE rounds SET counts = ? WHERE id = ? AND NOT is_shared", (counts, round_.id))


def rename(db: Connection, round_: Round, title: str) -> None:
    rules = replace(round_.rules, title=title)
    db.execute("UPDATE rounds SET rules = ? WHERE id = ?", (rules.pack(), round_.id))


def delete(db: Connection, room: Room, round_: Round) -> None:
    query = "UPDATE rooms SET last_deleted_round = max(last_deleted_round, ?) WHERE id = ?"
    db.execute(query, (round_.number, room.id))
    db.execute("DELETE FROM rounds WHERE id = ?", (round_.id,))


def set_due(db: Connection, homework: Round, due_at: float) -> None:
    """Give homework a due date, and open it again if it was closed."""
    ends_at = max(due_at, time.time()) + LATE_DAYS * DAY
    query = "UPDATE rounds SET due_at = ?, ends_at = ?, ended = 0 WHERE id = ?"
    db.execute(query, (due_at, ends_at, homework.id))


def keep_due_dates(db: Connection, room: Room, calendar: Calendar) -> None:
    """Have homework that is not yet due fall due at the end of the same date in another zone."""
    for homework in open_homework(db, room):
        if homework.due_at and homework.is_open and not homework.is_past_due:
            set_due(db, homework, calendar.end_of(room.calendar.day_of(homework.due_at)))


def set_added_minutes(db: Connection, round_: Round, minutes: int) -> None:
    db.execute(
        """UPDATE rounds SET ends_at = ends_at + 60 * (:minutes - added_minutes),
               added_minutes = :minutes WHERE id = :id""",
        {"minutes": minutes, "id": round_.id},
    )


def note_time(db: Connection, round_: Round) -> None:
    query = "UPDATE rounds SET seen_at = max(seen_at, ?) WHERE id = ?"
    db.execute(query, (time.time(), round_.id))


def shift(db: Connection, round_: Round, seconds: float) -> None:
    """Move all the round's times, so that after a change of clock as much is gone and left."""
    db.execute(
        """UPDATE rounds SET started_at = started_at + :by, ends_at = ends_at + :by,
               seen_at = seen_at + :by WHERE id = :id""",
        {"by": seconds, "id": round_.id},
    )


def _first(db: Connection, query: str, *values: object) -> Round | None:
    row = db.execute(f"{query} LIMIT 1", values).fetchone()
    return _round(row) if row else None


def _round(row: Row) -> Round:
    team_points = json.loads(row["team_points"] or "{}")
    return Round(
        id=row["id"],
        number=row["number"],
        rules=Rules.unpack(row["rules"]),
        material=row["material"],
        can_be_finished=bool(row["can_be_finished"]),
        rewards_finishing=bool(row["rewards_finishing"]),
        is_shared=bool(row["is_shared"]),
        counts=bool(row["counts"]),
        day=row["day"],
        started_at=row["started_at"],
        due_at=row["due_at"],
        ends_at=row["ends_at"],
        added_minutes=row["added_minutes"],
        seen_at=row["seen_at"],
        is_running=not row["ended"],
        ranked=row["ranked"],
        present=row["present"],
        team_points={int(team): points for team, points in team_points.items()},
    )
