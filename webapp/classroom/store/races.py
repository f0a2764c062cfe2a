"""Each pupil's board in a round, and the positions in which mines were hit."""

from sqlite3 import Connection
from typing import Any

from webapp.classroom.race import Mirror, Race
from webapp.classroom.room import Pupil, Round
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.packing import pack_board, unpack_board
from webapp.play.playing import Played
from webapp.play.switches import Switches

_SELECT = "SELECT board, mirror, switches, revision FROM races WHERE round_id = ?"


class Overtaken(Exception):
    """Since the race was read, another move was kept or the round was ended."""


def add(db: Connection, round_: Round, pupil: Pupil, race: Race) -> None:
    db.execute(
        """INSERT INTO races (switches, board, revision, round_id, pupil_id, mirror)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (*_columns(race), round_.id, pupil.id, race.mirror.value),
    )


def of_pupil(db: Connection, round_: Round, pupil: Pupil) -> Race | None:
    row = db.execute(f"{_SELECT} AND pupil_id = ?", (round_.id, pupil.id)).fetchone()
    return _race(row) if row else None


def in_round(db: Connection, round_: Round) -> list[Race]:
    return [_race(row) for row in db.execute(_SELECT, (round_.id,))]


def keep(
    db: Connection, round_: Round, pupil: Pupil, played: Played[Race], *, replacing: int
) -> None:
    """Raise `Overtaken` unless the stored revision is still the one that this is `replacing`."""
    race = played.game
    kept = db.execute(
        """UPDATE races SET switches = ?, board = ?, revision = ?
           WHERE round_id = ? AND pupil_id = ? AND revision = ?
               AND NOT (SELECT ended FROM rounds WHERE id = round_id)""",
        (*_columns(race), round_.id, pupil.id, replacing),
    )
    if not kept.rowcount:
        raise Overtaken
    for outcome in (outcome for outcome in played.outcomes if outcome.hit):
        grid = race.board.size.grid
        before = pack_board(race.mirror.board(outcome.before))
        hit = grid.cells(race.mirror.cells(outcome.hit, grid))
        # The debrief needs one position for each mine, so the first is kept.
        db.executemany(
            "INSERT OR IGNORE INTO misses VALUES (?, ?, ?, ?, ?)",
            [(round_.id, *cell, before, pupil.id) for cell in hit],
        )


def misses(db: Connection, round_: Round) -> dict[Cell, Board]:
    """The board just before each mine was first hit, without that pupil's mirror."""
    query = "SELECT row_number, column_number, board FROM misses WHERE round_id = ?"
    return {Cell(r, c): unpack_board(board) for r, c, board in db.execute(query, (round_.id,))}


def forget_misses(db: Connection, pupil: Pupil) -> None:
    """Those stored before version 3 name no pupil, so all that may be this one's go."""
    db.execute(
        """DELETE FROM misses WHERE pupil_id IS NULL
               AND round_id IN (SELECT round_id FROM results WHERE pupil_id = ? AND hits)""",
        (pupil.id,),
    )


def _columns(race: Race) -> tuple[object, ...]:
    return race.switches.pack(), pack_board(race.board), race.revision


def _race(row: tuple[Any, ...]) -> Race:
    board, mirror, switches, revision = row
    return Race(
        unpack_board(board), Mirror(mirror), switches=Switches.unpack(switches), revision=revision
    )
