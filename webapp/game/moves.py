"""What a player can do to a cell, and why the rules may say no."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto

from webapp.game.grid import Cell
from webapp.game.position import FLAG, HIDDEN


class Verb(IntEnum):
    """What a move does to its cell. These numbers are stored with games."""

    OPEN = 1
    FLAG = 2
    UNFLAG = 3
    CHORD = 4
    FLAG_AROUND = 5  # On a number whose unopened neighbours must all be mines.


class Tool(StrEnum):
    """What pressing a hidden cell does."""

    OPEN = auto()
    FLAG = auto()


@dataclass(frozen=True, slots=True)
class Move:
    verb: Verb
    cell: Cell


class Objection(StrEnum):
    """Why the rules refuse a move."""

    FLAGGED = auto()  # Opening it needs a confirmation.
    FLAG_KEPT = auto()  # The player was asked, and said no.
    ALREADY_OPEN = auto()
    ALREADY_FLAGGED = auto()
    NO_FLAG = auto()
    FLAGS_DO_NOT_MATCH = auto()
    NOTHING_TO_OPEN = auto()
    CHANGED = auto()  # The cell no longer shows what the player saw.
    PAUSED = auto()
    OVER = auto()


class IllegalMove(Exception):
    """A well-formed move that cannot be played now."""

    def __init__(self, objection: Objection, cell: Cell) -> None:
        super().__init__(f"{objection} at {cell}")
        self.objection = objection
        self.cell = cell


def pressed(cell: Cell, glyph: str, tool: Tool) -> Move:
    """Return the move meant by pressing a cell that shows this glyph."""
    if glyph not in (HIDDEN, FLAG):
        return Move(Verb.CHORD, cell)
    if tool is Tool.OPEN:
        return Move(Verb.OPEN, cell)
    return Move(Verb.FLAG if glyph == HIDDEN else Verb.UNFLAG, cell)
