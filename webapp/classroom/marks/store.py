"""The SQL that reads a whole year's marks, without building each pupil's line in each round."""

from collections import defaultdict
from sqlite3 import Connection

from webapp.classroom.rooms.room import Room

_IN_ROOM = "FROM rounds CROSS JOIN results ON round_id = rounds.id"


def marks(db: Connection, room: Room) -> dict[int, dict[int, tuple[int | None, bool]]]:
    """Return each mark and whether its work was late, by the pupil's id and then the round's."""
    query = f"""SELECT pupil_id, round_id, mark, due_at IS NOT NULL AND mark IS NOT NULL
                    AND started_at + json_extract(activity, '$.advanced') > due_at
                {_IN_ROOM} WHERE room_id = ?"""
    found: dict[int, dict[int, tuple[int | None, bool]]] = defaultdict(dict)
    for pupil_id, round_id, mark, is_late in db.execute(query, (room.id,)):
        found[pupil_id][round_id] = mark, bool(is_late)
    return found


def answers_by_skill(db: Connection, room: Room) -> dict[tuple[int, str], list[tuple[int, int]]]:
    """Return right answers and tries in each round, oldest first, by pupil's id and skill."""
    query = f"""SELECT pupil_id, key, json_extract(value, '$[0]'), json_extract(value, '$[1]')
                {_IN_ROOM}, json_each(activity, '$.skills') WHERE room_id = ? ORDER BY number"""
    found = defaultdict(list)
    for pupil_id, skill, right, tried in db.execute(query, (room.id,)):
        found[pupil_id, skill].append((right, tried))
    return found
