"""Puzzles as bytes, for addresses and the class database. docs/formats.md has the layout."""

from collections.abc import Iterable
from io import BytesIO
from struct import Struct
from struct import error as StructError

from webapp.game.grid import Cell
from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, NUMBERS, Position
from webapp.game.sizes import Size
from webapp.puzzles.legacy import version_1_head
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.skills import Skill

VERSION = 2

# A skill or a question is stored as its place here. Add a new one at the end, wherever it stands
# in the course, and never move one.
STORED_SKILLS = (
    Skill.MINES,
    Skill.SAFE,
    Skill.PAIRS,
    Skill.TOTAL,
    Skill.TRIAL,
    Skill.ODDS,
    Skill.CHANCE,
)
_STORED_ASKS = (Ask.SAFE, Ask.MINES, Ask.SAFEST, Ask.CHANCE, Ask.LAYOUTS)

_HEAD = Struct(">BBBBHBB")
_GLYPHS = BLANK + NUMBERS + HIDDEN + FLAG + HIT
_TO_DIGITS = str.maketrans(_GLYPHS, "0123456789ab")
_TO_GLYPHS = str.maketrans("0123456789ab", _GLYPHS)


def pack_puzzle(puzzle: Puzzle) -> bytes:
    size = puzzle.position.size
    skill, ask = STORED_SKILLS.index(puzzle.skill), _STORED_ASKS.index(puzzle.ask)
    head = _HEAD.pack(skill, ask, size.rows, size.columns, size.mines, *(puzzle.cell or (0, 0)))
    digits = "".join(puzzle.position.rows).translate(_TO_DIGITS)
    return bytes([VERSION]) + head + bytes.fromhex(digits + "0" * (len(digits) % 2))


def pack_puzzles(puzzles: Iterable[Puzzle]) -> bytes:
    return b"".join(map(pack_puzzle, puzzles))


def unpack_puzzle(packed: bytes) -> Puzzle:
    """Return the puzzle in bytes that we packed. Raise ValueError if a later release did."""
    (puzzle,) = unpack_puzzles(packed)
    return puzzle


def unpack_puzzles(packed: bytes) -> list[Puzzle]:
    """Return the puzzles in bytes that we packed. Raise ValueError if a later release did."""
    stream, puzzles = BytesIO(packed), []
    try:
        while version := stream.read(1):
            puzzles.append(_read_puzzle(version[0], stream))
    except (StructError, IndexError) as error:
        raise ValueError("not a puzzle that this release knows") from error
    return puzzles


def _read_puzzle(version: int, stream: BytesIO) -> Puzzle:
    if version > VERSION:
        raise ValueError("not a puzzle of this version")
    head = _HEAD.unpack(stream.read(_HEAD.size)) if version == VERSION else version_1_head(stream)
    skill, ask, rows, columns, mines, row, column = head
    cell = Cell(row, column) if row else None
    glyphs = stream.read((rows * columns + 1) // 2).hex().translate(_TO_GLYPHS)
    shown = tuple(glyphs[start : start + columns] for start in range(0, rows * columns, columns))
    position = Position(Size(rows, columns, mines), shown)
    return Puzzle(STORED_SKILLS[skill], _STORED_ASKS[ask], position, cell)
