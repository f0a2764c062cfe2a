"""The SQL for races: each pupil's board, and the positions in which they slipped."""

from sqlite3 import Connection, Row

from webapp.board_page.switches import Switches
from webapp.classroom.kinds.race.game import Mirror, RaceGame
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.round import Round
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.packing import pack_board, unpack_board

_SELECT = "SELECT * FROM races WHERE round_id = ?"


def save_game(db: Connection, round_: Round, pupil: Pupil, game: RaceGame) -> None:
    db.execute(
        """INSERT OR REPLACE INTO races (round_id, pupil_id, mirror, revision, switches, board, log)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (round_.id, pupil.id, game.mirror.value, *_state(game)),
    )


def is_still_playing(db: Connection, round_: Round, pupil: Pupil, game: RaceGame) -> bool:
    """Return whether the round is running, and the pupil is in it with just this game."""
    query = """SELECT 1 FROM races, rounds ON rounds.id = round_id, pupils ON pupils.id = pupil_id
               WHERE round_id = ? AND pupil_id = ? AND NOT ended AND NOT is_withdrawn
                   AND (revision, switches, board, log) = (?, ?, ?, ?)"""
    return bool(db.execute(query, (round_.id, pupil.id, *_state(game))).fetchone())


def game_of(db: Connection, round_: Round, pupil: Pupil) -> RaceGame:
    return _game(db.execute(f"{_SELECT} AND pupil_id = ?", (round_.id, pupil.id)).fetchone())


def games_in(db: Connection, round_: Round) -> list[RaceGame]:
    return [_game(row) for row in db.execute(_SELECT, (round_.id,))]


def count_games(db: Connection, round_: Round) -> int:
    query = "SELECT count(*) FROM races WHERE round_id = ?"
    return int(db.execute(query, (round_.id,)).fetchone()[0])


def add_slip(db: Connection, round_: Round, pupil: Pupil, cell: Cell, before: Board) -> None:
    row = round_.id, pupil.id, *cell, pack_board(before)
    db.execute("INSERT INTO slips VALUES (?, ?, ?, ?, ?)", row)


def count_slips(db: Connection, round_: Round, pupil: Pupil) -> int:
    query = "SELECT count(*) FROM slips WHERE pupil_id = ? AND round_id = ?"
    return int(db.execute(query, (pupil.id, round_.id)).fetchone()[0])


def slips_in(db: Connection, round_: Round) -> list[tuple[int | None, Cell, Board]]:
    """Return each slip's pupil, its cell and the board before it, the earliest first."""
    query = """SELECT pupil_id, row_number, column_number, board FROM slips
               WHERE round_id = ? ORDER BY rowid"""
    rows = db.execute(query, (round_.id,))
    return [(pupil, Cell(row, column), unpack_board(board)) for pupil, row, column, board in rows]


def _state(game: RaceGame) -> tuple[int, bytes, bytes, bytes]:
    return game.revision, game.switches.pack(), pack_board(game.board), game.packed_log


def _game(row: Row) -> RaceGame:
    return RaceGame(
        unpack_board(row["board"]),
        Mirror(row["mirror"]),
        row["log"],
        switches=Switches.unpack(row["switches"]),
        revision=row["revision"],
    )
