"""Who is in which team, and the teams' points."""

from collections.abc import Mapping
from sqlite3 import Connection

from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.round import Round


def deal(db: Connection, room: Room, count: int) -> None:
    """Share the pupils out at random among new teams, or take them out of teams if `count` is 0."""
    query = "SELECT id FROM pupils WHERE room_id = ? ORDER BY random()"
    ids = enumerate(db.execute(query, (room.id,)).fetchall())
    dealt = [(place % count if count else None, pupil_id) for place, (pupil_id,) in ids]
    db.executemany("UPDATE pupils SET team = ? WHERE id = ?", dealt)
    db.execute("DELETE FROM team_points WHERE room_id = ?", (room.id,))


def move(db: Connection, pupil: Pupil, team: int) -> None:
    """Move a pupil to another team. Rounds that have ended still count for the old one."""
    db.execute("UPDATE pupils SET team = ? WHERE id = ?", (team, pupil.id))
    db.execute("UPDATE results SET team = ? WHERE pupil_id = ? AND rank IS NULL", (team, pupil.id))


def add_points(db: Connection, round_: Round, points: Mapping[int, float]) -> None:
    db.executemany(
        """INSERT INTO team_points SELECT room_id, ?, ? FROM rounds WHERE id = ?
           ON CONFLICT (room_id, team) DO UPDATE SET points = points + excluded.points""",
        [(team, given, round_.id) for team, given in points.items()],
    )


def points(db: Connection, room: Room) -> dict[int, float]:
    query = "SELECT team, points FROM team_points WHERE room_id = ?"
    return dict(db.execute(query, (room.id,)).fetchall())
