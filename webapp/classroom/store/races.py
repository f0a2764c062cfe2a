"""Each pupil's board in a round."""

from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from webapp.classroom.race import Mirror, Race
from webapp.classroom.room import Pupil, Round
from webapp.classroom.store.database import Overtaken
from webapp.game.packing import pack_board, unpack_board
from webapp.play.switches import Switches

_SELECT = "SELECT board, mirror, log, switches, revision FROM races WHERE round_id = ?"


def add(db: Connection, round_: Round, pupil: Pupil, race: Race) -> None:
    db.execute(
        """INSERT INTO races (switches, board, log, revision, round_id, pupil_id, mirror)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (*_columns(race), round_.id, pupil.id, race.mirror.value),
    )


def of_pupil(db: Connection, round_: Round, pupil: Pupil) -> Race | None:
    row = db.execute(f"{_SELECT} AND pupil_id = ?", (round_.id, pupil.id)).fetchone()
    return _race(row) if row else None


def in_round(db: Connection, round_: Round) -> list[Race]:
    return [_race(row) for row in db.execute(_SELECT, (round_.id,))]


def keep(db: Connection, round_: Round, pupil: Pupil, race: Race, *, replacing: int) -> None:
    """Raise `Overtaken` unless the stored revision is still the one that this is `replacing`."""
    kept = db.execute(
        """UPDATE races SET switches = ?, board = ?, log = ?, revision = ?
           WHERE round_id = ? AND pupil_id = ? AND revision = ?
               AND NOT (SELECT ended FROM rounds WHERE id = round_id)""",
        (*_columns(race), round_.id, pupil.id, replacing),
    )
    if not kept.rowcount:
        raise Overtaken


def _columns(race: Race) -> tuple[object, ...]:
    return race.switches.pack(), pack_board(race.board), race.packed_log, race.revision


@lru_cache(maxsize=512)  # A move starts from the race that the last page drew.
def _race(row: tuple[Any, ...]) -> Race:
    board, mirror, log, packed, revision = row
    switches = Switches.unpack(packed)
    return Race(unpack_board(board), Mirror(mirror), log, switches=switches, revision=revision)
