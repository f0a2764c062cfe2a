"""A position as text, read by the rules that docs/learning.md states."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from statistics import mode

from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, MINE, NUMBERS, Position
from webapp.game.sizes import LONGEST_SIDE, Size
from webapp.game.typed import tidy

# A mine or a wrong flag that a finished game shows was not in view, so it reads as it was.
_SIGNS = {HIDDEN: "#hu?m*", FLAG: "f!", BLANK: "0.-", HIT: "x"} | {n: n for n in NUMBERS}
_GLYPHS = {sign: glyph for glyph, signs in _SIGNS.items() for sign in signs}
_LETTERS = str.maketrans({BLANK: "0", HIDDEN: "H", MINE: "M"})
_PART = re.compile(r"""[^\s,;|"'`\ufeff\u200b]+""")
_HEADER = re.compile(r"(\d{1,9})[x×](\d{1,9})[x×](\d{1,9})")
_DATE = re.compile(r"20\d\d[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./]20\d\d")

_Lines = dict[int, list[str]]  # What stands between the separators, by the line's number.


class Flaw(StrEnum):
    """Why a text cannot be read as a position."""

    EMPTY = auto()
    UNKNOWN_GLYPH = auto()
    NOTE_OR_ROW = auto()
    RAGGED = auto()
    NOT_AS_HEADED = auto()
    TOO_LARGE = auto()
    NO_TOTAL = auto()
    WHICH_IS_HIDDEN = auto()


class UnreadablePosition(ValueError):
    def __init__(self, flaw: Flaw, **place: int | str) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw
        self.place = place


def read_position(text: str, mines: int | None) -> tuple[Position, list[int]]:
    """Return the position, and the numbers of the lines ignored. Raise `UnreadablePosition`."""
    lines, ignored, section = {}, [], ""
    for number, line in enumerate(map(tidy, text.splitlines()), start=1):
        section = line if line.startswith("[") else section
        if section == "[real]" and line:
            ignored.append(number)
        elif (total := re.fullmatch(r"mines: *(\d{1,9})", line)) and "[view]" in text:
            mines = int(total[1])
        elif parts := _PART.findall(line):
            lines[number] = parts
    plain = [number for number, parts in lines.items() if not _is_note("".join(parts))]
    if not plain:
        raise UnreadablePosition(Flaw.EMPTY)
    body = {number: lines.pop(number) for number in list(lines) if plain[0] <= number <= plain[-1]}
    if len(body) > 1 and (header := _HEADER.fullmatch("".join(body[plain[0]]))):
        del body[plain[0]]
        (width, height, mines), rows = map(int, header.groups()), _rows(body)
        if (width, height) != (len(rows[0]), len(rows)):
            sizes = {"width": width, "height": height, "columns": len(rows[0]), "rows": len(rows)}
            raise UnreadablePosition(Flaw.NOT_AS_HEADED, line=plain[0], **sizes)
    else:
        rows = _rows(_without_labels(body))
        for number, parts in lines.items():
            if _could_be_row("".join(parts), len(rows[0])):
                raise UnreadablePosition(Flaw.NOTE_OR_ROW, line=number)
    return _as_meant(rows, mines), sorted([*ignored, *lines])


def address_of(position: Position) -> dict[str, object]:
    """Return a position as the analyser's query, in letters that need no escaping."""
    return {"rows": spelled(position.rows), "mines": position.size.mines}


def position_at(rows: str, mines: int | None) -> Position:
    """Return the position that `address_of` gave this query for."""
    return _position(_rows_at(rows), mines)


def spelled(rows: Iterable[str]) -> str:
    """Return rows of glyphs as they stand in an address. A hidden mine is an M."""
    return "-".join(rows).translate(_LETTERS)


def glyphs_at(rows: str) -> tuple[str, ...]:
    """Return the rows that were `spelled` so. Unlike a position, they keep their hidden mines."""
    return tuple(row.translate(str.maketrans(_GLYPHS | {"m": MINE})) for row in _rows_at(rows))


def write_position(position: Position) -> str:
    """Return a position as text, which is a `.mine` file unless a mine was hit."""
    size, rows = position.size, "\n".join(position.rows).translate(_LETTERS)
    return f"{size.columns}x{size.rows}x{size.mines}\n{rows}\n"


def _rows_at(rows: str) -> list[str]:
    return _rows({number: [row] for number, row in enumerate(tidy(rows).split("-"), start=1)})


def _is_note(line: str) -> bool:
    """Return whether a line has a date or words. One stray letter is more likely a slip."""
    return bool(_DATE.search(line)) or sum(map(str.isalpha, set(line) - set(_GLYPHS))) > 1


def _could_be_row(note: str, width: int) -> bool:
    row = f"[{re.escape(''.join(_GLYPHS))}]{{{width}}}"
    return bool(re.fullmatch(row, note) or re.search(row, _DATE.sub(" ", note)))


def _without_labels(lines: _Lines) -> _Lines:
    """Return the rows without the row and column numbers that a text browser or the prompt adds."""
    ruler, *rows = lines.values()
    labels = [*ruler, *(row[0] for row in rows)]
    in_order = [str(index + 1) for side in (ruler, rows) for index in range(len(side))]
    if labels == in_order and {len(row) for row in rows} == {len(ruler) + 1}:
        return {number: parts[1:] for number, parts in list(lines.items())[1:]}
    return lines


def _rows(lines: _Lines) -> list[str]:
    rows = ["".join(parts) for parts in lines.values()]
    width = mode(map(len, rows))
    for row, (line, letters) in enumerate(zip(lines, rows, strict=True), start=1):
        for column, letter in enumerate(letters, start=1):
            if letter not in _GLYPHS:
                place = {"line": line, "row": row, "column": column}
                raise UnreadablePosition(Flaw.UNKNOWN_GLYPH, letter=letter, **place)
        if (found := len(letters)) != width:
            raise UnreadablePosition(Flaw.RAGGED, line=line, row=row, found=found, wanted=width)
    if max(len(rows), width) > LONGEST_SIDE:
        raise UnreadablePosition(Flaw.TOO_LARGE, rows=len(rows), columns=width)
    return rows


def _as_meant(rows: list[str], mines: int | None) -> Position:
    """Return the position, having settled which of `.`, `-` and `x` is a hidden cell, if any."""
    usual, signs = _position(rows, mines), set("".join(rows))
    if signs & set("#hu?") or not signs & set(".-x"):
        return usual
    others = [_position([row.replace(s, "#") for row in rows], mines) for s in signs & set(".-x")]
    fitting = list(filter(_fits_its_numbers, [usual, *others]))
    if len(fitting) != 1:
        raise UnreadablePosition(Flaw.WHICH_IS_HIDDEN)
    return fitting[0]


def _position(rows: list[str], mines: int | None) -> Position:
    if mines is None:
        raise UnreadablePosition(Flaw.NO_TOTAL)
    shown = tuple(row.translate(str.maketrans(_GLYPHS)) for row in rows)
    return Position(Size(len(rows), len(rows[0]), mines), shown)


def _fits_its_numbers(position: Position) -> bool:
    """Return whether each number can be met, and no blank touches a hidden cell or a mine."""
    grid, hit, covered = position.size.grid, position.showing(HIT), position.unopened
    for cell in grid.cells(position.showing(NUMBERS)):
        near, number = grid.spread(grid.only(cell)), int(position.glyph(cell))
        if not (near & hit).bit_count() <= number <= (near & (hit | covered)).bit_count():
            return False
    return not grid.spread(position.showing(BLANK)) & position.showing(HIDDEN + HIT)
