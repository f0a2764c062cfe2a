"""The positions in which pupils took a risk that was not needed, without their mirrors."""

from sqlite3 import Connection

from webapp.classroom.room import Pupil, Round
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.packing import pack_board, unpack_board


def add(db: Connection, round_: Round, pupil: Pupil, cell: Cell, before: Board) -> None:
    row = round_.id, *cell, pack_board(before), pupil.id
    db.execute("INSERT INTO slips VALUES (?, ?, ?, ?, ?)", row)


def count(db: Connection, round_: Round, pupil: Pupil) -> int:
    query = "SELECT count(*) FROM slips WHERE pupil_id = ? AND round_id = ?"
    return int(db.execute(query, (pupil.id, round_.id)).fetchone()[0])


def by_cell(db: Connection, round_: Round) -> dict[Cell, int]:
    """The earliest first."""
    query = """SELECT row_number, column_number, count(*) FROM slips WHERE round_id = ?
               GROUP BY row_number, column_number ORDER BY min(rowid)"""
    return {Cell(row, column): count for row, column, count in db.execute(query, (round_.id,))}


def first_at(db: Connection, round_: Round, cell: Cell) -> Board | None:
    query = """SELECT board FROM slips WHERE round_id = ? AND row_number = ? AND column_number = ?
               ORDER BY rowid LIMIT 1"""
    row = db.execute(query, (round_.id, *cell)).fetchone()
    return unpack_board(row[0]) if row else None


def forget_unnamed(db: Connection, pupil: Pupil) -> None:
    """Those stored before version 3 name no pupil, so all that may be this one's go."""
    db.execute(
        """DELETE FROM slips WHERE pupil_id IS NULL
               AND round_id IN (SELECT round_id FROM results WHERE pupil_id = ? AND hits)""",
        (pupil.id,),
    )
