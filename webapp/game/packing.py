"""A board as bytes, for cookies and the class database. docs/formats.md has the layout.

A board of one size always takes the same room, so no move can overflow a cookie, and the length
of a sealed board tells nothing about its mines.
"""

from struct import Struct

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.moves import Move, Verb
from webapp.game.sizes import Size

VERSION = 1

_HEAD = Struct(">BBBH?BBB")


def packed_length(size: Size) -> int:
    return _HEAD.size + 3 * size.grid.byte_length


def pack_board(board: Board) -> bytes:
    size, move = board.size, board.last_move
    last = (move.verb, *move.cell) if move else (0, 0, 0)
    head = _HEAD.pack(VERSION, size.rows, size.columns, size.mines, board.survives_mines, *last)
    # No cell is both open and flagged, so that pair of bits is free to mean "just opened".
    sets = (board.mines, board.opened, board.flags | board.just_opened)
    return head + b"".join(map(size.grid.to_bytes, sets))


def unpack_size(packed: bytes) -> Size:
    """Return the size that a packed board begins with, or raise ValueError."""
    if len(packed) < _HEAD.size:
        raise ValueError("too short for a board")
    version, rows, columns, mines, *_ = _HEAD.unpack_from(packed)
    if version != VERSION:
        raise ValueError("not a board of this version")
    return Size(rows, columns, mines)


def unpack_board(packed: bytes) -> Board:
    """Return the board in these bytes. Raise ValueError unless they hold one possible board."""
    size = unpack_size(packed)
    *_, survives_mines, verb, row, column = _HEAD.unpack_from(packed)
    grid = size.grid
    if len(packed) != packed_length(size):
        raise ValueError("the wrong length for its size")
    mines, opened, marked = (
        grid.from_bytes(packed[start : start + grid.byte_length])
        for start in range(_HEAD.size, len(packed), grid.byte_length)
    )
    move = Move(Verb(verb), Cell(row, column)) if verb else None
    if (mines or opened) and mines.bit_count() != size.mines:
        raise ValueError("the wrong number of mines")
    if move and move.cell not in grid:
        raise ValueError("the last move is off the board")
    if not move and (row or column or marked & opened):
        raise ValueError("traces of a last move, but no move")
    return Board(size, mines, opened, marked & ~opened, move, marked & opened, survives_mines)
