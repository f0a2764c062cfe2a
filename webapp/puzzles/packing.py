"""Puzzles as bytes, for addresses and the room database. docs/formats.md has the layout."""

from collections.abc import Iterable
from functools import lru_cache
from struct import Struct

from webapp.game.position import BLANK, FLAG, HIDDEN, NUMBERS, Position
from webapp.game.sizes import Size
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.skills import SKILLS

VERSION = 1

_HEAD = Struct(">BBBBB")
_ASKS = tuple(Ask)
_GLYPHS = BLANK + NUMBERS + HIDDEN + FLAG
_TO_DIGITS = str.maketrans(_GLYPHS, "0123456789a")
_TO_GLYPHS = str.maketrans("0123456789a", _GLYPHS)


def pack_puzzle(puzzle: Puzzle) -> bytes:
    size, kind = puzzle.position.size, puzzle.skill.level << 4 | _ASKS.index(puzzle.ask)
    digits = "".join(puzzle.position.rows).translate(_TO_DIGITS)
    head = _HEAD.pack(VERSION, kind, size.rows, size.columns, size.mines)
    return head + bytes.fromhex(digits + "0" * (len(digits) % 2))


def pack_puzzles(puzzles: Iterable[Puzzle]) -> bytes:
    return b"".join(map(pack_puzzle, puzzles))


@lru_cache(maxsize=512)  # A puzzle keeps its odds once it has worked them out.
def unpack_puzzle(packed: bytes) -> Puzzle:
    """Only for bytes that we packed. Raise ValueError if a later release did."""
    version, kind, rows, columns, mines = _HEAD.unpack_from(packed)
    if version != VERSION:
        raise ValueError("not a puzzle of this version")
    glyphs = packed[_HEAD.size :].hex().translate(_TO_GLYPHS)
    shown = tuple(glyphs[row * columns : (row + 1) * columns] for row in range(rows))
    return Puzzle(SKILLS[kind >> 4], _ASKS[kind & 0xF], Position(Size(rows, columns, mines), shown))


def unpack_puzzles(packed: bytes) -> list[Puzzle]:
    puzzles = []
    while packed:
        _version, _kind, rows, columns, _mines = _HEAD.unpack_from(packed)
        end = _HEAD.size + (rows * columns + 1) // 2
        puzzles.append(unpack_puzzle(packed[:end]))
        packed = packed[end:]
    return puzzles
