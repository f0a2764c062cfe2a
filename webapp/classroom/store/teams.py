"""Who is in which team, and the teams' points."""

from collections.abc import Mapping
from sqlite3 import Connection

from webapp.classroom.room import Pupil, Room, Round


def deal(db: Connection, room: Room, count: int) -> None:
    """Evenly and at random, or into no team if `count` is 0. New teams start with no points."""
    query = "SELECT id FROM pupils WHERE room_id = ? ORDER BY random()"
    ids = enumerate(db.execute(query, (room.id,)).fetchall())
    dealt = [(place % count if count else None, pupil_id) for place, (pupil_id,) in ids]
    db.executemany("UPDATE pupils SET team = ? WHERE id = ?", dealt)
    db.execute("DELETE FROM team_points WHERE room_id = ?", (room.id,))


def move(db: Connection, pupil: Pupil, team: int) -> None:
    """Rounds that have ended stay with the old team."""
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
