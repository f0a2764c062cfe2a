"""Moves as people type them: `3 4`, `f 3 4`, `u 3 4`."""

import re
import unicodedata
from enum import Enum, auto

from webapp.game.grid import Cell
from webapp.game.moves import Move, Tool, Verb, pressed
from webapp.game.position import Position

LONGEST_LINE = 100

_VERBS = {
    "o": Verb.OPEN,
    "open": Verb.OPEN,
    "f": Verb.FLAG,
    "flag": Verb.FLAG,
    "u": Verb.UNFLAG,
    "unflag": Verb.UNFLAG,
}
# A dash is a minus sign, unless it joins two parts as in `3-4`.
_PART = re.compile(r"(?P<number>(?:(?<!\w)-)?\d+)|(?P<word>[^\d\s,;:./()\[\]、。-]+)")


class Typo(Enum):
    NOT_A_MOVE = auto()
    TOO_FEW_NUMBERS = auto()
    TOO_MANY_NUMBERS = auto()
    NO_SUCH_ROW = auto()
    NO_SUCH_COLUMN = auto()


class UnreadableMove(ValueError):
    def __init__(self, typo: Typo) -> None:
        super().__init__(typo.name)
        self.typo = typo


def tidy(typed: str) -> str:
    """Lower case, no outer spaces, and full-width characters as their plain twins."""
    return unicodedata.normalize("NFKC", typed).strip().casefold()


def read_move(line: str, position: Position) -> Move:
    if len(line) > LONGEST_LINE:
        raise UnreadableMove(Typo.NOT_A_MOVE)
    parts = _PART.findall(tidy(line))
    numbers = [int(number) for number, _ in parts if number]
    word = " ".join(word for _, word in parts if word) or "open"
    if word not in _VERBS or not parts:
        raise UnreadableMove(Typo.NOT_A_MOVE)
    if len(numbers) != 2:
        raise UnreadableMove(Typo.TOO_FEW_NUMBERS if len(numbers) < 2 else Typo.TOO_MANY_NUMBERS)
    cell = checked_cell(numbers[0], numbers[1], position)
    if _VERBS[word] is Verb.OPEN:
        return pressed(cell, position.glyph(cell), Tool.OPEN)
    return Move(_VERBS[word], cell)


def checked_cell(row: int, column: int, position: Position) -> Cell:
    if not 1 <= row <= position.size.rows:
        raise UnreadableMove(Typo.NO_SUCH_ROW)
    if not 1 <= column <= position.size.columns:
        raise UnreadableMove(Typo.NO_SUCH_COLUMN)
    return Cell(row, column)
