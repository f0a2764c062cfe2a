"""The SQL that puts a file's rows into a new class, under ids of this server's."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any

from webapp.classroom import limits
from webapp.classroom.rooms.codes import PRIVATE_CODE_LENGTH, new_code
from webapp.classroom.rooms.room import Room
from webapp.classroom.saving.tables import WORK

_MOST = {"pupils": limits.MOST_PUPILS, "rounds": limits.MOST_ROUNDS}
_WITH_A_ROOM = {"pupils", "rounds", "barred_names", "team_points", "lessons"}


class Filling:
    """A class that is being filled. Its pupils' codes wait, since a twin may still have them."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.codes: dict[str, int] = {}  # With the new id of each one's pupil.
        self._ids: dict[str, dict[int, int]] = {"pupils": {}, "rounds": {}}

    def add(self, db: Connection, table: str, rows: Sequence[dict[str, Any]]) -> None:
        """Its caller has checked the names of the table and its columns."""
        if table in self._ids:
            for row in rows:
                self._add_with_id(db, table, row)
        elif rows := [self._as_here(table, row) for row in rows]:
            db.executemany(_insert(table, rows[0]), rows)

    def finish(self, db: Connection, settings: Mapping[str, Any]) -> None:
        db.executemany("UPDATE pupils SET private_code = ? WHERE id = ?", self.codes.items())
        changes = ", ".join(f"{name} = :{name}" for name in settings)
        db.execute(f"UPDATE rooms SET {changes} WHERE id = :id", {**settings, "id": self.room.id})

    def take_over(self, db: Connection, twin: Room) -> None:
        """Keep the teachers, sets, seats, codes and links of the class that this one replaces."""
        self._keep_new_codes(db, twin)
        for statement in (
            """link_rooms SELECT link_id, :new, is_guest FROM link_rooms
               WHERE room_id = :old ORDER BY rowid""",
            "teachers SELECT visitor, :new FROM teachers WHERE room_id = :old",
            "room_sets SELECT :new, set_id, is_inherited FROM room_sets WHERE room_id = :old",
        ):
            db.execute(f"INSERT OR REPLACE INTO {statement}", {"new": self.room.id, "old": twin.id})
        db.executemany(
            """INSERT INTO browsers SELECT id, visitor, state FROM pupils, browsers
               WHERE pupil_id = (SELECT id FROM pupils WHERE private_code = ?)
               AND id = ? AND NOT is_withdrawn""",
            self.codes.items(),
        )
        db.execute("UPDATE rooms SET projector_key = '-' || id WHERE id = ?", (twin.id,))
        db.execute(
            "UPDATE rooms SET teacher_key = ?, projector_key = ?, address = ? WHERE id = ?",
            (twin.teacher_key, twin.projector_key, twin.address, self.room.id),
        )

    def _keep_new_codes(self, db: Connection, twin: Room) -> None:
        """A card that she has cancelled since she saved the file must stay cancelled."""
        query = """SELECT code, private_code FROM former_codes JOIN pupils ON id = pupil_id
                   WHERE room_id = ?"""
        present = dict(db.execute(query, (twin.id,)).fetchall())
        self.codes = {present.get(code, code): pupil for code, pupil in self.codes.items()}
        db.executemany(
            "UPDATE former_codes SET pupil_id = ? WHERE code = ?",
            [(self.codes[code], former) for former, code in present.items() if code in self.codes],
        )

    def _add_with_id(self, db: Connection, table: str, row: dict[str, Any]) -> None:
        row = self._as_here(table, row)
        old_id, ids = row.pop("id"), self._ids[table]
        if old_id in ids or len(ids) >= _MOST[table]:
            raise ValueError(f"too many {table}")
        own_code = row.get("private_code")
        if table == "pupils":
            row |= {"private_code": new_code(PRIVATE_CODE_LENGTH), "seen_at": 0}
        ids[old_id] = db.execute(_insert(table, row), row).lastrowid or 0
        if own_code:
            self.codes[own_code] = ids[old_id]

    def _as_here(self, table: str, row: dict[str, Any]) -> dict[str, Any]:
        """Every id is looked up, so that no row can point into another class."""
        if table in _WITH_A_ROOM:
            row["room_id"] = self.room.id
        elif table != "lesson_votes":  # Left out, a debrief's would be the next round's id.
            row["round_id"] = self._ids["rounds"][row["round_id"]]
        if (pupil := row.get("pupil_id")) is not None:
            # A slip outlasts its pupil, and still counts as one pupil's.
            is_gone = table == "slips" and pupil not in self._ids["pupils"]
            row["pupil_id"] = -abs(pupil) if is_gone else self._ids["pupils"][pupil]
        return row


def lacks_work(db: Connection, room: Room) -> bool:
    """Return whether some result is without the board or puzzles that it came from."""
    query = """SELECT 1 FROM rounds JOIN results ON round_id = id
               WHERE room_id = ? AND json_extract(rules, '$.kind') = ? AND NOT EXISTS (
                   SELECT 1 FROM {} WHERE round_id = rounds.id AND pupil_id = results.pupil_id)"""
    return any(
        db.execute(query.format(tables), (room.id, kind)).fetchone()
        for kind, tables in WORK.items()
    )


def is_code_taken(db: Connection, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchone())


def _insert(table: str, row: Mapping[str, object]) -> str:
    return f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join(f':{n}' for n in row)})"
