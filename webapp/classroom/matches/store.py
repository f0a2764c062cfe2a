"""The SQL for matches. One that has had no move for a week is no longer found."""

import time
from collections import Counter
from sqlite3 import Connection

from webapp.classroom.db.erasing import IS_DELETED
from webapp.classroom.limits import MATCH_DAYS
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store.rooms import room_from
from webapp.classroom.rounds.rules import DAY

_LAST_MOVE = """max(active_at,
                    coalesce((SELECT max(seen_at) FROM rounds WHERE room_id = rooms.id), 0))"""
_MATCHES = f"FROM rooms WHERE is_match AND NOT {IS_DELETED}"
_KEPT = f"{_MATCHES} AND {_LAST_MOVE} > ?"
_RESULTS = "FROM rounds JOIN results ON round_id = id WHERE room_id = ?"


def with_code(db: Connection, code: str) -> Room | None:
    row = db.execute(f"SELECT * {_KEPT} AND code = ?", (_oldest_kept(), code)).fetchone()
    return room_from(row) if row else None


def played_by(db: Connection, visitor: str) -> list[Room]:
    """Return the matches in which this browser has a seat, newest first."""
    query = f"""SELECT * {_KEPT} AND id IN (SELECT room_id FROM browsers JOIN pupils
                    ON id = pupil_id WHERE visitor = ? AND state = 'using') ORDER BY id DESC"""
    return [room_from(row) for row in db.execute(query, (_oldest_kept(), visitor))]


def count(db: Connection, address: str) -> tuple[int, int]:
    """Return how many matches are kept, and how many of those were started from this address."""
    query = f"SELECT count(*), count(CASE WHEN opened_from = ? THEN 1 END) {_KEPT}"
    kept, from_here = db.execute(query, (address, _oldest_kept())).fetchone()
    return kept, from_here


def forgotten(db: Connection) -> list[Room]:
    query = f"SELECT * {_MATCHES} AND {_LAST_MOVE} <= ?"
    return [room_from(row) for row in db.execute(query, (_oldest_kept(),))]


def races_won(db: Connection, match: Room) -> Counter[int]:
    """Return each player's wins in the races that have ended, by their id."""
    query = f"SELECT pupil_id {_RESULTS} AND ended AND rank = 1 AND status = 'won'"
    return Counter(pupil_id for (pupil_id,) in db.execute(query, (match.id,)))


def boards_shared(db: Connection, match: Room) -> tuple[int, int]:
    """Return how many boards were cleared together, and how many were played to the end."""
    query = f"""SELECT count(DISTINCT CASE WHEN status = 'won' THEN id END), count(DISTINCT id)
                {_RESULTS} AND is_shared AND status IN ('won', 'lost')"""
    cleared, played = db.execute(query, (match.id,)).fetchone()
    return cleared, played


def wanting_a_rematch(db: Connection, match: Room) -> set[int]:
    query = """SELECT id FROM pupils JOIN rematches ON pupil_id = id
               WHERE room_id = ? AND NOT is_withdrawn"""
    return {pupil_id for (pupil_id,) in db.execute(query, (match.id,))}


def want_a_rematch(db: Connection, player: Pupil) -> None:
    db.execute("INSERT OR IGNORE INTO rematches VALUES (?)", (player.id,))


def forget_rematch(db: Connection, match: Room) -> None:
    query = "DELETE FROM rematches WHERE pupil_id IN (SELECT id FROM pupils WHERE room_id = ?)"
    db.execute(query, (match.id,))


def _oldest_kept() -> float:
    return time.time() - MATCH_DAYS * DAY
