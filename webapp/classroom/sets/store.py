"""The SQL for sets: their questions, and the rooms that hold them."""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.rooms.room import Room
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle
from webapp.puzzles.puzzle import Puzzle

_SETS = "SELECT id, title, (SELECT count(*) FROM set_questions WHERE set_id = sets.id) FROM sets"
_HER_ROOMS = "SELECT DISTINCT room_id FROM teaching WHERE visitor = :teacher AND NOT is_guest"
_HER_SETS = f"SELECT set_id FROM room_sets WHERE room_id IN ({_HER_ROOMS})"


class QuestionSet(NamedTuple):
    id: int
    title: str
    length: int


def of_teacher(db: Connection, teacher: str) -> list[QuestionSet]:
    """Return the sets of this browser's own classes, in the order of their titles."""
    rows = db.execute(f"{_SETS} WHERE id IN ({_HER_SETS})", {"teacher": teacher})
    return sorted(map(QuestionSet._make, rows), key=lambda one: one.title.casefold())


def held_by(db: Connection, room: Room) -> list[QuestionSet]:
    query = f"{_SETS} WHERE id IN (SELECT set_id FROM room_sets WHERE room_id = ?)"
    return list(map(QuestionSet._make, db.execute(query, (room.id,))))


def only_in(db: Connection, rooms: Iterable[Room]) -> list[QuestionSet]:
    """Return the sets that would be erased with these rooms."""
    query = f"""{_SETS} WHERE NOT EXISTS (SELECT 1 FROM room_sets WHERE set_id = sets.id
                AND room_id NOT IN (SELECT value FROM json_each(?)))"""
    return list(map(QuestionSet._make, db.execute(query, (json.dumps([r.id for r in rooms]),))))


def count(db: Connection, address: str | None = None) -> int:
    """Return how many sets the server has, or how many were made from an address."""
    query = "SELECT count(*) FROM sets WHERE :address IS NULL OR made_from = :address"
    return int(db.execute(query, {"address": address}).fetchone()[0])


def create(db: Connection, teacher: str, title: str, address: str) -> QuestionSet:
    """Make an empty set, which every room of hers holds."""
    made = db.execute("INSERT INTO sets (title, made_from) VALUES (?, ?)", (title, address))
    db.execute(
        f"INSERT INTO room_sets SELECT room_id, :set, 0 FROM ({_HER_ROOMS})",
        {"set": made.lastrowid, "teacher": teacher},
    )
    return QuestionSet(made.lastrowid or 0, title, 0)


def inherit(db: Connection, room: Room, teacher: str) -> None:
    """Let a new room hold its teacher's sets, so that they outlast last year's rooms."""
    db.execute(
        f"""INSERT INTO room_sets SELECT :room, id, 1 FROM sets WHERE id IN ({_HER_SETS})
            ORDER BY id DESC LIMIT :most""",
        {"room": room.id, "teacher": teacher, "most": limits.MOST_SETS_PER_TEACHER},
    )


def take_back(db: Connection, room: Room, teacher: str) -> None:
    """Take a room's sets from the rooms that others opened while they had its private link."""
    db.execute(
        f"""DELETE FROM room_sets WHERE is_inherited AND room_id NOT IN ({_HER_ROOMS})
            AND set_id IN (SELECT set_id FROM room_sets WHERE room_id = :room)""",
        {"room": room.id, "teacher": teacher},
    )


def rename(db: Connection, set_: QuestionSet, title: str) -> None:
    db.execute("UPDATE sets SET title = ? WHERE id = ?", (title, set_.id))


def delete(db: Connection, set_: QuestionSet) -> None:
    db.execute("DELETE FROM sets WHERE id = ?", (set_.id,))


def questions(db: Connection, set_: QuestionSet) -> dict[int, Puzzle]:
    """Return a set's questions in order, by their ids."""
    query = "SELECT id, puzzle FROM set_questions WHERE set_id = ? ORDER BY place"
    return {id_: unpack_puzzle(packed) for id_, packed in db.execute(query, (set_.id,))}


def add_question(db: Connection, set_: QuestionSet, puzzle: Puzzle) -> int:
    """Add a question at the end, and return its id."""
    added = db.execute(
        """INSERT INTO set_questions (set_id, place, puzzle)
           SELECT :set, coalesce(max(place), 0) + 1, :puzzle FROM set_questions
           WHERE set_id = :set""",
        {"set": set_.id, "puzzle": pack_puzzle(puzzle)},
    )
    return added.lastrowid or 0


def put_in_order(db: Connection, question_ids: Iterable[int]) -> None:
    db.executemany("UPDATE set_questions SET place = ? WHERE id = ?", enumerate(question_ids, 1))


def remove_question(db: Connection, question_id: int) -> None:
    db.execute("DELETE FROM set_questions WHERE id = ?", (question_id,))
