"""Moves as people type them: `3 4`, `f 3 4`, `u 3 4`, and several parted by `;`."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum, auto

from webapp.game.grid import Cell
from webapp.game.moves import Move, Verb
from webapp.game.sizes import Size

MOST_MOVES = 50
LONGEST_LINE = 600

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


class Typo(StrEnum):
    """Why a typed line cannot be read as moves."""

    NOT_A_MOVE = auto()
    TOO_FEW_NUMBERS = auto()
    TOO_MANY_NUMBERS = auto()
    NO_SUCH_ROW = auto()
    NO_SUCH_COLUMN = auto()
    TOO_LONG = auto()


class UnreadableMove(ValueError):
    def __init__(self, typo: Typo, number: int = 0) -> None:
        super().__init__(typo.name)
        self.typo = typo
        self.number = number  # Of the move, in a line of several.


def tidy(typed: str) -> str:
    """Return text in lower case, with no outer spaces and no full-width characters."""
    return unicodedata.normalize("NFKC", typed).strip().casefold()


def read_line(line: str, size: Size) -> list[Move]:
    """Return the moves in a typed line, or raise `UnreadableMove`.

    It returns no chords, since only the board can tell that an open is one.
    """
    if len(line) > LONGEST_LINE:
        raise UnreadableMove(Typo.TOO_LONG)
    line = tidy(line)
    moves = [parts for text in line.split(";") if (parts := _PART.findall(text))]
    # A semicolon may also part a row from its column, as in "3; 4".
    if len(moves) < 2 or sum(bool(number) for number, _ in _PART.findall(line)) <= 2:
        return [_move(_PART.findall(line), size)]
    if len(moves) > MOST_MOVES:
        raise UnreadableMove(Typo.TOO_LONG)
    read: list[Move] = []
    try:
        for parts in moves:
            read.append(_move(parts, size))
    except UnreadableMove as error:
        raise UnreadableMove(error.typo, len(read) + 1) from None
    return read


def read_cells(line: str, size: Size) -> list[Cell]:
    """Return the cells in a line such as `3 4; 2 5` or `(3,4) (2,5)`."""
    if len(line) > LONGEST_LINE:
        raise UnreadableMove(Typo.TOO_LONG)
    parts = _PART.findall(tidy(line))
    if any(word for _, word in parts):
        raise UnreadableMove(Typo.NOT_A_MOVE)
    numbers = [int(number) for number, _ in parts]
    if len(numbers) % 2:
        raise UnreadableMove(Typo.TOO_FEW_NUMBERS)
    return [checked_cell(*pair, size) for pair in zip(numbers[::2], numbers[1::2], strict=True)]


def write_line(moves: Iterable[Move]) -> str:
    letters = {Verb.FLAG: "f ", Verb.UNFLAG: "u "}
    return "; ".join("{}{} {}".format(letters.get(move.verb, ""), *move.cell) for move in moves)


def checked_cell(row: int, column: int, size: Size) -> Cell:
    if not 1 <= row <= size.rows:
        raise UnreadableMove(Typo.NO_SUCH_ROW)
    if not 1 <= column <= size.columns:
        raise UnreadableMove(Typo.NO_SUCH_COLUMN)
    return Cell(row, column)


def _move(parts: list[tuple[str, str]], size: Size) -> Move:
    numbers = [int(number) for number, _ in parts if number]
    word = " ".join(word for _, word in parts if word) or "open"
    if word not in _VERBS or not parts:
        raise UnreadableMove(Typo.NOT_A_MOVE)
    if len(numbers) != 2:
        raise UnreadableMove(Typo.TOO_FEW_NUMBERS if len(numbers) < 2 else Typo.TOO_MANY_NUMBERS)
    return Move(_VERBS[word], checked_cell(numbers[0], numbers[1], size))
