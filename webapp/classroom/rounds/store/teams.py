"""Who is in which team, and the teams' points."""

import time
from collections.abc import Mapping
from sqlite3 import Connection

from webapp.classroom.rooms.room import SECONDS_HERE, Pupil, Room
from webapp.classroom.rounds.round import Round


def deal(db: Connection, room: Room, count: int) -> None:
    """Share the pupils out at random among new teams, evenly among those who are here too."""
    query = """SELECT id FROM pupils WHERE room_id = ?
               ORDER BY is_withdrawn, seen_at < ?, random()"""
    ids = enumerate(db.execute(query, (room.id, time.time() - SECONDS_HERE)).fetchall())
    dealt = [(place % count, pupil_id) for place, (pupil_id,) in ids]
    db.executemany("UPDATE pupils SET team = ? WHERE id = ?", dealt)
    db.execute("UPDATE rooms SET teams = ? WHERE id = ?", (count, room.id))
    clear_points(db, room)


def move(db: Connection, pupil: Pupil, team: int) -> None:
    """Move a pupil to another team. An ended round, or a shared board, stays with the old one."""
    db.execute("UPDATE pupils SET team = ? WHERE id = ?", (team, pupil.id))
    db.execute(
        """UPDATE results SET team = ? WHERE pupil_id = ? AND team IS NOT NULL
           AND NOT (SELECT ended OR is_shared FROM rounds WHERE id = round_id)""",
        (team, pupil.id),
    )


def clear_points(db: Connection, room: Room) -> None:
    db.execute("DELETE FROM team_points WHERE room_id = ?", (room.id,))


def add_points(db: Connection, round_: Round, points: Mapping[int, float]) -> None:
    db.executemany(
        """INSERT INTO team_points SELECT room_id, ?, ? FROM rounds WHERE id = ?
           ON CONFLICT (room_id, team) DO UPDATE SET points = points + excluded.points""",
        [(team, given, round_.id) for team, given in points.items()],
    )


def points(db: Connection, room: Room) -> dict[int, float]:
    query = "SELECT team, points FROM team_points WHERE room_id = ?"
    return dict(db.execute(query, (room.id,)).fetchall())
