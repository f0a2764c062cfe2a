"""Boards, positions and moves, written as a player would see them."""

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.moves import Move, Verb
from webapp.game.position import MINE, Position
from webapp.game.sizes import Size


def board_with(layout, *, survives_mines=False):
    """A board with nothing open, and a mine on each `*`."""
    rows = layout.split()
    size = _size_of(rows, mines=layout.count(MINE))
    return Board(size, size.grid.find(rows, MINE), survives_mines=survives_mines)


def position_of(view, mines):
    rows = view.split()
    return Position(_size_of(rows, mines), tuple(rows))


def picture(board):
    return list(board.position.rows)


def played(board, *moves):
    for move in moves:
        board = board.after(move)
    return board


def named(cells, on):
    """A set of cells on a board or position, as (row, column) pairs in reading order."""
    return list(on.size.grid.cells(cells))


def open_(row, column):
    return Move(Verb.OPEN, Cell(row, column))


def flag(row, column):
    return Move(Verb.FLAG, Cell(row, column))


def unflag(row, column):
    return Move(Verb.UNFLAG, Cell(row, column))


def chord(row, column):
    return Move(Verb.CHORD, Cell(row, column))


def _size_of(rows, mines):
    (columns,) = {len(row) for row in rows}
    return Size(len(rows), columns, mines)
