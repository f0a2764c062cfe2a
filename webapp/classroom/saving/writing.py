"""Saving a class."""

import gzip
import json
from collections.abc import Iterable, Iterator
from io import BytesIO
from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.saving.tables import FORMAT, SETTINGS, TABLES, VERSION, columns_of
from webapp.classroom.sets import store as sets
from webapp.puzzles.packing import pack_puzzles
from webapp.web.errors import RequestRefused
from webapp.words.language import _

_LINE_LENGTH = 64_000  # About. Loading holds the write lock for one line at a time.


def class_file(db: Connection, room: Room, teacher: str) -> bytes:
    """Return the file, or refuse the request if no server would load it."""
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4, mtime=0) as file:
        for line in _lines(db, room, teacher):
            file.write(json.dumps(line, separators=(",", ":"), default=bytes.hex).encode() + b"\n")
            if packed.tell() > limits.LARGEST_CLASS_FILE or file.tell() > limits.LONGEST_CLASS_FILE:
                raise RequestRefused(
                    _("This class is too large for one file. Ask the host for a backup instead.")
                )
    return packed.getvalue()


def has_unsaved_results(db: Connection, room: Room) -> bool:
    query = """SELECT 1 FROM rounds JOIN results ON round_id = id
               WHERE room_id = ? AND seen_at > ? AND mark IS NOT NULL ORDER BY number DESC"""
    return bool(db.execute(query, (room.id, room.saved_at or 0)).fetchone())


def _lines(db: Connection, room: Room, teacher: str) -> Iterator[object]:
    row = db.execute(f"SELECT {', '.join(SETTINGS)} FROM rooms WHERE id = ?", (room.id,)).fetchone()
    # Another server's own zone would move the dates of her reports.
    yield {
        "format": FORMAT,
        "version": VERSION,
        "class": dict(row) | {"zone": str(room.calendar.zone)},
    }
    for table, condition in TABLES.items():
        columns = list(columns_of(db, table))
        query = f"SELECT {', '.join(columns)} FROM {table} WHERE {condition}"
        for rows in _in_lines(map(tuple, db.execute(query, {"room": room.id}))):
            yield {"table": table, "columns": columns, "rows": rows}
    is_hers = room.id in {one.id for one in rooms.own_classes(db, teacher)}
    for one in sets.of_teacher(db, teacher) if is_hers else sets.held_by(db, room):
        yield {"set": one.title, "puzzles": pack_puzzles(sets.questions(db, one).values())}


def _in_lines(rows: Iterable[tuple[object, ...]]) -> Iterator[list[tuple[object, ...]]]:
    line, length = [], 0
    for row in rows:
        line.append(row)
        length += sum(len(value) if isinstance(value, str | bytes) else 4 for value in row)
        if length > _LINE_LENGTH:
            yield line
            line, length = [], 0
    if line:
        yield line
