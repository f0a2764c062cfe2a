"""Loading a class. It goes in a line at a time, so that other classes play on meanwhile."""

import sqlite3
import time
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import IO, Any

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.marks.mark_book import mark_book
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.calendar import Calendar, zone_names
from webapp.classroom.rooms.events import note_event
from webapp.classroom.rooms.opening import give_to_her, new_class
from webapp.classroom.rooms.own_link import who
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils, rooms
from webapp.classroom.saving.reading import BadClassFile, check_row, checked, damaged, lines_of
from webapp.classroom.saving.store import Filling, is_code_taken, lacks_work
from webapp.classroom.saving.tables import SETTINGS, TABLES, columns_of
from webapp.classroom.sets import store as sets
from webapp.classroom.sets.ownership import make_set
from webapp.puzzles.packing import unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.words.language import _

# What Python raises of a value that is not what it should be.
_DAMAGE = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError),
    *(sqlite3.IntegrityError, sqlite3.ProgrammingError),
)


class AlreadyHers(BadClassFile):
    def __init__(self, twin: Room, reason: str) -> None:
        super().__init__(reason)
        self.twin = twin


def load_class(packed: IO[bytes], *, may_replace: bool) -> Room:
    """Return the loaded class, or raise `BadClassFile` and leave everything as it was."""
    try:
        return _load(packed, may_replace)
    except _DAMAGE as error:
        raise damaged() from error


def _load(packed: IO[bytes], may_replace: bool) -> Room:
    lines = lines_of(packed)
    settings, first = _settings(next(lines)), next(lines, None)
    # Most refusals are for a twin, and should come before anything is written.
    first_pupils = _rows(first) if first and first.get("table") == "pupils" else []
    codes = [row["private_code"] for row in first_pupils[: limits.MOST_PUPILS]]
    _twins(codes, settings["code"], may_replace)
    with writing() as db:
        # It is hers from the start, so that she can delete what a crash leaves.
        filling = Filling(new_class(db, settings["next_rules"]))
        rooms.save(db, replace(filling.room, title=_("Not fully loaded"), locked=True))
        rooms.add_teacher(db, filling.room, visitor())
    try:
        own_sets: list[tuple[str, list[Puzzle]]] = []
        for line in chain([first] if first else [], lines):
            if "set" in line:
                own_sets.append(_set(line, len(own_sets)))
            else:
                rows = _rows(line)
                with writing() as db:
                    filling.add(db, line["table"], rows)
        if lacks_work(get_db(), filling.room):
            raise ValueError("some lines are missing")
        mark_book(get_db(), filling.room)  # Whatever the checks let through would fail here.
        return _finish(filling, settings, own_sets, may_replace)
    except Exception:
        with writing(erases=True) as db:
            rooms.delete(db, filling.room)
        raise


def _finish(
    filling: Filling,
    settings: dict[str, Any],
    own_sets: list[tuple[str, list[Puzzle]]],
    may_replace: bool,
) -> Room:
    with writing(erases=may_replace) as db:
        twins = _twins(list(filling.codes), settings["code"], may_replace)
        own = {room.id for room in rooms.own_classes(db, visitor())}
        is_hers = all(twin.id in own for twin in twins)  # If not, it keeps its teacher and sets.
        if is_hers:
            sets.inherit(db, filling.room, visitor())
        for twin in twins:
            filling.take_over(db, twin)
            rooms.delete(db, twin)
        if is_hers:
            give_to_her(db, filling.room)
        else:
            rooms.remove_teacher(db, filling.room, visitor())
        if is_code_taken(db, settings["code"]):  # By chance. The cards do not depend on it.
            settings["code"] = filling.room.code
        filling.finish(db, settings | dict.fromkeys(("saved_at", "active_at"), time.time()))
        for title, puzzles in own_sets if is_hers else ():
            make_set(db, title, puzzles)
    replaced = "".join(f", in place of class {twin.id}" for twin in twins)
    note_event(f"Class {filling.room.id} was loaded by {who(db)}{replaced}.")
    return replace(filling.room, code=settings["code"])


def _twins(private_codes: list[str], code: str, may_replace: bool) -> list[Room]:
    """Return the copies of this class that are already here, if she may replace them."""
    db = get_db()
    found = filter(None, map(partial(pupils.with_code, db), private_codes))
    twins = {room.id: room for room, _pupil in found}
    if (same := rooms.with_code(db, code)) and rooms.is_taught_by(db, same, visitor()):
        twins[same.id] = same
    if not all(rooms.is_taught_by(db, twin, visitor()) for twin in twins.values()):
        raise BadClassFile(
            _(
                "That class is already on this server, and this browser does not teach it. Open "
                "your private link first, or ask the host for it."
            )
        )
    if len(twins) > 1:
        raise ValueError("one file would erase several classes")
    if twins and not may_replace:
        raise AlreadyHers(
            next(iter(twins.values())),
            _(
                "You already have that class here. To go back to the file, and lose all that has "
                "happened since, tick “Replace” and choose the file again."
            ),
        )
    return list(twins.values())


def _settings(given: dict[str, Any]) -> dict[str, Any]:
    types = columns_of(get_db(), "rooms")
    settings = {name: checked(name, types[name], given[name]) for name in SETTINGS}
    is_another = settings["zone"] != str(Calendar(None).zone) and settings["zone"] in zone_names()
    return settings | {"zone": settings["zone"] if is_another else None}


def _rows(line: dict[str, Any]) -> list[dict[str, Any]]:
    if line["table"] not in TABLES:
        raise LookupError("not a table of a class")
    types, columns = columns_of(get_db(), line["table"]), line["columns"]
    # A class's pupils share most of their boards and puzzles.
    checks = [cache(partial(checked, column, types[column])) for column in columns]
    rows = [
        {column: check(value) for column, check, value in zip(columns, checks, row, strict=True)}
        for row in line["rows"]
    ]
    for row in rows:
        check_row(line["table"], row)
    return rows


def _set(line: dict[str, Any], before: int) -> tuple[str, list[Puzzle]]:
    puzzles = unpack_puzzles(bytes.fromhex(line["puzzles"]))
    if len(puzzles) > limits.MOST_QUESTIONS or before >= 2 * limits.MOST_SETS_PER_TEACHER:
        raise ValueError("too many questions")
    return checked("title", "TEXT", line["set"]) or _("Questions"), puzzles
