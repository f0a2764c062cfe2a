"""A position as text, read by the rules that docs/learning.md states."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from statistics import mode
from typing import NamedTuple

from webapp.game.grid import Cell
from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, MINE, NUMBERS, Position
from webapp.game.sizes import LONGEST_SIDE, Size
from webapp.game.typed_moves import tidy

# A mine or a wrong flag that a finished game shows was not in view, so it reads as it was.
_SIGNS = {HIDDEN: "#hu?m*", FLAG: "f!", BLANK: "0.-", HIT: "x"} | {n: n for n in NUMBERS}
_GLYPHS = {sign: glyph for glyph, signs in _SIGNS.items() for sign in signs}
_LETTERS = str.maketrans({BLANK: "0", HIDDEN: "H", MINE: "M"})
_PART = re.compile(r"""[^\s,;|"'`\ufeff\u200b]+""")
_HEADER = re.compile(r"(\d{1,9})[x×](\d{1,9})[x×](\d{1,9})")
_TOTAL = re.compile(r"mines *[:=] *(\d{1,9})\W*")
_WITH_POINT = re.compile(r"(?<![^\t,;])([0-8])\.0+(?=[\t,;])|(?<=[\t,;])([0-8])\.0+$")
_DATE = re.compile(r"20\d\d[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./]20\d\d")

_Lines = dict[int, list[str]]  # What stands between the separators, by the line's number.


class PositionFlaw(StrEnum):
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
    def __init__(self, flaw: PositionFlaw, **place: int | str) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw
        self.place = place


class LeftOut(NamedTuple):
    """What a text has, and its position does not."""

    lines: list[int]
    has_margin: bool = False  # Of empty cells, round a table.
    corner: Cell = Cell(1, 1)  # Where in that table the position starts.


def read_position(text: str, mines: int | None) -> tuple[Position, LeftOut]:
    """Return the position, and what was left out of it. Raise `UnreadablePosition`."""
    lines, totals, ignored, section = {}, {}, [], ""
    written = [_WITH_POINT.sub(r"\1\2", line) for line in text.splitlines()]  # A table's 1.0 is 1.
    for number, line in enumerate(map(tidy, written), start=1):
        section = line if line.startswith("[") else section
        if section == "[real]" and line:
            ignored.append(number)
        elif total := _TOTAL.fullmatch(line):
            totals[number] = mines = int(total[1])
        elif parts := _PART.findall(line):
            lines[number] = parts
    plain = [number for number, parts in lines.items() if not _is_note("".join(parts))]
    if not plain:
        raise UnreadablePosition(PositionFlaw.EMPTY)
    body = {number: lines.pop(number) for number in list(lines) if plain[0] <= number <= plain[-1]}
    header = len(body) > 1 and _HEADER.fullmatch("".join(body[plain[0]]))
    if header:
        del body[plain[0]]
    body, left_out = _without_margin(_without_labels(_as_table(body, written)))
    rows = _rows(body)
    if header:
        width, height, mines = map(int, header.groups())
        if (width, height) != (len(rows[0]), len(rows)):
            sizes = {"width": width, "height": height, "columns": len(rows[0]), "rows": len(rows)}
            raise UnreadablePosition(PositionFlaw.NOT_AS_HEADED, line=plain[0], **sizes)
    else:
        _check_notes(lines, body, len(rows[0]))
    ignored += [number for number, total in totals.items() if total != mines]
    return _as_meant(rows, mines), left_out._replace(lines=sorted([*ignored, *lines]))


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


def _check_notes(notes: _Lines, body: _Lines, width: int) -> None:
    """Raise `UnreadablePosition` if what was taken for a note could be a row."""
    row = f"[{re.escape(''.join(_GLYPHS))}]{{{width}}}"
    for number, parts in notes.items():
        note = "".join(parts)
        if re.fullmatch(row, note) or re.search(row, _DATE.sub(" ", note)):
            raise UnreadablePosition(PositionFlaw.NOTE_OR_ROW, line=number)
        for cells in (list(note), parts):
            signs = sum(cell in _GLYPHS and not cell.isalpha() for cell in cells)
            if len(cells) == width and 2 * signs >= width > 2:  # It is a row with slips in it.
                _rows(dict(sorted({**body, number: parts}.items())))


def _as_table(body: _Lines, text: list[str]) -> _Lines:
    """Return the rows with "" for each empty cell, if they come from a table."""
    if any(len(part) > 1 and not part.isdigit() for parts in body.values() for part in parts):
        return body
    for separator in "\t,;|":
        table = {number: _fields(line, separator) for number, line in enumerate(text, start=1)}
        empty = [""] * max(len(table[min(body)]), 2)
        if all(len(table[n]) == len(empty) and [*filter(None, table[n])] == body[n] for n in body):
            return {n: fields for n, fields in table.items() if n in body or fields == empty}
    return body


def _fields(line: str, separator: str) -> list[str]:
    if separator == "|":  # Bars may also stand round a row.
        line = line.strip().removeprefix("|").removesuffix("|")
    return ["".join(_PART.findall(tidy(field))) for field in line.split(separator)]


def _without_labels(lines: _Lines) -> _Lines:
    """Return the rows without the row and column numbers that a text browser or the prompt adds."""
    ruler, *rows = lines.values()
    ruler = ruler if ruler[0] else ruler[1:]
    labels = [*ruler, *(row[0] for row in rows)]
    in_order = [str(index + 1) for side in (ruler, rows) for index in range(len(side))]
    if labels == in_order and {len(row) for row in rows} == {len(ruler) + 1}:
        return {number: parts[1:] for number, parts in list(lines.items())[1:]}
    return lines


def _without_margin(lines: _Lines) -> tuple[_Lines, LeftOut]:
    """Return the rows with their empty cells as blanks, but for any that only lie round them."""
    if all(map(all, lines.values())) or not any(map(any, lines.values())):
        return lines, LeftOut([])
    rows = list(lines.values())
    down, across = _filled(rows), _filled([list(column) for column in zip(*rows, strict=True)])
    kept = {n: [cell or "0" for cell in lines[n][across]] for n in list(lines)[down]}
    has_margin = (down, across) != (slice(0, len(rows)), slice(0, len(rows[0])))
    return kept, LeftOut([], has_margin, Cell(down.start + 1, across.start + 1))


def _filled(lines: list[list[str]]) -> slice:
    """Return the lines that are cells. Empty ones at an end can be blanks only beside numbers."""
    first, *_, last = [place for place, line in enumerate(lines) if any(line)] * 2
    is_open = [not "".join(line).strip("0" + NUMBERS) for line in lines]
    return slice(0 if is_open[first] else first, len(lines) if is_open[last] else last + 1)


def _rows(lines: _Lines) -> list[str]:
    rows = ["".join(parts) for parts in lines.values()]
    width = mode(map(len, rows))
    for row, (line, letters) in enumerate(zip(lines, rows, strict=True), start=1):
        for column, letter in enumerate(letters, start=1):
            if letter not in _GLYPHS:
                place = {"line": line, "row": row, "column": column}
                raise UnreadablePosition(PositionFlaw.UNKNOWN_GLYPH, letter=letter, **place)
        if (found := len(letters)) != width:
            raise UnreadablePosition(
                PositionFlaw.RAGGED, line=line, row=row, found=found, wanted=width
            )
    if max(len(rows), width) > LONGEST_SIDE:
        raise UnreadablePosition(PositionFlaw.TOO_LARGE, rows=len(rows), columns=width)
    return rows


def _as_meant(rows: list[str], mines: int | None) -> Position:
    """Return the position, having settled which of `.`, `-` and `x` is a hidden cell, if any."""
    usual, signs = _position(rows, mines), set("".join(rows))
    if signs & set("#hu?") or not signs & set(".-x"):
        return usual
    others = [_position([row.replace(s, "#") for row in rows], mines) for s in signs & set(".-x")]
    fitting = list(filter(_fits_its_numbers, [usual, *others]))
    if len(fitting) != 1:
        raise UnreadablePosition(PositionFlaw.WHICH_IS_HIDDEN)
    return fitting[0]


def _position(rows: list[str], mines: int | None) -> Position:
    if mines is None:
        raise UnreadablePosition(PositionFlaw.NO_TOTAL)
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
