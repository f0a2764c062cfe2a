"""A position as text: in our own glyphs, or in the `.mine` form that players pass around."""

import re
from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, NUMBERS, Position
from webapp.game.sizes import LONGEST_SIDE, Size
from webapp.game.typed import tidy

# A mine or a wrong flag that a finished game shows was not in view, so it reads as it was.
_GLYPHS = {
    **{number: number for number in NUMBERS},
    **dict.fromkeys("0.", BLANK),
    **dict.fromkeys("#h?m*", HIDDEN),
    **dict.fromkeys("f!", FLAG),
    "x": HIT,
}
_LETTERS = str.maketrans({BLANK: "0", HIDDEN: "H"})
_BETWEEN_CELLS = re.compile(r"""[\s,;|"'`\ufeff\u200b]+""")
_HEADER = re.compile(r"(\d{1,9})[x×](\d{1,9})[x×](\d{1,9})")


class Flaw(StrEnum):
    """Why a text cannot be read as a position."""

    EMPTY = auto()
    UNKNOWN_GLYPH = auto()
    RAGGED = auto()
    ROW_COUNT = auto()  # It is not what the first line says.
    TOO_LARGE = auto()
    NO_TOTAL = auto()


class UnreadablePosition(ValueError):
    def __init__(self, flaw: Flaw, **place: int | str) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw
        self.place = place


class _Line(NamedTuple):
    number: int
    parts: list[str]

    @property
    def letters(self) -> str:
        return "".join(self.parts)

    @property
    def strays(self) -> int:
        return sum(letter not in _GLYPHS for letter in self.letters)


def read_position(text: str, mines: int | None) -> Position:
    """Return the position in this text. The first line of a `.mine` file overrides `mines`.

    Raise `UnreadablePosition` or `ImpossibleSize` if there is none.
    """
    lines = [
        _Line(number, parts)
        for number, line in enumerate(text.splitlines(), start=1)
        if (parts := _BETWEEN_CELLS.sub(" ", tidy(line)).split())
    ]
    width = height = None
    for index, line in enumerate(lines):
        if header := _HEADER.fullmatch(line.letters):
            # With two mines hit, a row can look like one. It is then as long as the others.
            others = {len(other.letters) for other in lines if other is not line}
            if others != {len(line.letters)} or int(header[1]) == len(line.letters):
                (width, height, mines), lines = map(int, header.groups()), lines[index + 1 :]
        if header or (not line.strays and len(line.letters) > 4):
            break
    rows = _without_labels(lines)
    width = width or _usual_width(rows)
    rows = _without_remarks(rows, width)
    if max(len(rows), width, height or 0) > LONGEST_SIDE:
        raise UnreadablePosition(Flaw.TOO_LARGE, rows=height or len(rows), columns=width)
    if not rows:
        raise UnreadablePosition(Flaw.EMPTY)
    shown = tuple(_row(line, row, width) for row, line in enumerate(rows, start=1))
    if height not in (None, len(shown)):
        raise UnreadablePosition(Flaw.ROW_COUNT, found=len(shown), wanted=height or 0)
    if mines is None:
        raise UnreadablePosition(Flaw.NO_TOTAL)
    return Position(Size(len(shown), width, mines), shown)


def address_of(position: Position) -> dict[str, object]:
    """Return a position as the analyser's query, in letters that need no escaping."""
    return {"rows": "-".join(position.rows).translate(_LETTERS), "mines": position.size.mines}


def write_mine_file(position: Position) -> str:
    """Return a position as a `.mine` file. A mine that was hit has no letter, so it is flagged."""
    size, rows = (
        position.size,
        [row.translate(_LETTERS).replace(HIT, FLAG) for row in position.rows],
    )
    return "\n".join([f"{size.columns}x{size.rows}x{size.mines}", *rows, ""])


def _usual_width(lines: list[_Line]) -> int:
    """Return the commonest length of line, or the first of two that are as common.

    A line that may be a title counts for least.
    """
    clean = [line for line in lines if not line.strays]
    likely = clean or [line for line in lines if 2 * line.strays < len(line.letters)]
    widths = Counter(len(line.letters) for line in likely)
    return widths.most_common(1)[0][0] if widths else 0


def _without_labels(lines: list[_Line]) -> list[_Line]:
    """Return the rows without the row and column numbers that a text browser or the prompt adds."""
    for index, line in enumerate(lines[:3]):
        rows = _without_remarks(lines[index + 1 :], len(line.parts) + 1)
        is_ruler = line.parts == [str(column + 1) for column in range(len(line.parts))]
        are_numbered = (
            row.parts[0] == str(number) and len(row.parts) == len(line.parts) + 1
            for number, row in enumerate(rows, start=1)
        )
        if is_ruler and len(rows) > 1 and all(are_numbered):
            return [_Line(row.number, row.parts[1:]) for row in rows]
    return lines


def _without_remarks(lines: list[_Line], width: int) -> list[_Line]:
    """Return the lines without the remarks above and below. A row with a slip in it is kept."""

    def is_row(line: _Line) -> bool:
        is_close = abs(len(line.letters) - width) <= 1 and 2 * line.strays <= width
        return not line.strays or is_close or 10 * line.strays < len(line.letters)

    rows = [index for index, line in enumerate(lines) if is_row(line)]
    return lines[rows[0] : rows[-1] + 1] if rows else []


def _row(line: _Line, row: int, width: int) -> str:
    for column, letter in enumerate(line.letters, start=1):
        if letter not in _GLYPHS:
            place = {"line": line.number, "row": row, "column": column}
            raise UnreadablePosition(Flaw.UNKNOWN_GLYPH, letter=letter, **place)
    if len(line.letters) != width:
        found = len(line.letters)
        raise UnreadablePosition(Flaw.RAGGED, line=line.number, row=row, found=found, wanted=width)
    return "".join(map(_GLYPHS.__getitem__, line.letters))
