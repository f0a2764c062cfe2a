"""The SQL that reads a whole year's marks, without building each pupil's line in each round."""

from collections import defaultdict
from sqlite3 import Connection

from webapp.classroom.marks.mark import Work
from webapp.classroom.rooms.room import Room

_IN_ROOM = "FROM rounds CROSS JOIN results ON round_id = rounds.id"


def rounds_that_took_place(db: Connection, room: Room) -> set[int]:
    """Return the ids of those that anyone took part in, and of homework that is open or was due.

    Homework that was closed early, before anyone did it, was set by mistake.
    """
    query = """SELECT id FROM rounds WHERE room_id = ? AND (
                   EXISTS (SELECT 1 FROM results WHERE round_id = rounds.id AND mark IS NOT NULL)
                   OR (due_at IS NOT NULL AND (NOT ended OR ends_at > due_at)))"""
    return {round_id for (round_id,) in db.execute(query, (room.id,))}


def work(db: Connection, room: Room) -> dict[int, dict[int, Work]]:
    """Return the work in each round that counts, by the pupil's id and then the round's."""
    query = f"""SELECT pupil_id, round_id, mark, status IN ('won', 'lost'),
                    CASE WHEN due_at IS NULL THEN 0 ELSE json_extract(activity, '$.began') END,
                    CASE WHEN due_at IS NULL THEN 0 ELSE json_extract(activity, '$.advanced') END,
                    extra_time, excuse, own_due_at
                {_IN_ROOM} CROSS JOIN pupils ON pupils.id = pupil_id
                WHERE rounds.room_id = ? AND counts"""
    found: dict[int, dict[int, Work]] = defaultdict(dict)
    for pupil_id, round_id, *fields in db.execute(query, (room.id,)):
        found[pupil_id][round_id] = Work(*fields)
    return found


def answers_by_skill(db: Connection, room: Room) -> dict[tuple[int, str], list[tuple[int, int]]]:
    """Return right answers and tries in each round, oldest first, by pupil's id and skill."""
    query = f"""SELECT pupil_id, key, json_extract(value, '$[0]'), json_extract(value, '$[1]')
                {_IN_ROOM}, json_each(activity, '$.skills') WHERE room_id = ? ORDER BY number"""
    found = defaultdict(list)
    for pupil_id, skill, right, tried in db.execute(query, (room.id,)):
        found[pupil_id, skill].append((right, tried))
    return found
