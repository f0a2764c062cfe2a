"""Guessing which columns of a pasted table hold the names, and which of its rows are pupils."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

import regex

from webapp.classroom.rooms.pasted_table import Row, is_detail, without_notes
from webapp.words.class_lists import Word, meanings

_TOP = 15  # The rows in which to look for headings.
_SAMPLE = 60  # The rows that tell what a column holds.
_NUMBERING = regex.compile(
    r"^(?:[#(（]?\d+(?:\s*[.):,、．）–-]\s*|\p{Han}?\s+|(?=\p{Han}))|[-–•*·]\s*)(?=\p{L})"
)
_ADDRESS = regex.compile(r"\s*[<(][^\s<(@]+@[^\s>)]+[>)]")
_NAME_WORDS = {Word.NAME, Word.GIVEN, Word.FAMILY, Word.NICKNAME, Word.PUPIL}
_HEADING_WORDS = _NAME_WORDS | {Word.OTHER_HEADING, Word.TITLE}


class Ticks(NamedTuple):
    """The columns and rows that are used. They count from 1, as on her page."""

    columns: Sequence[int]
    rows: Sequence[int]
    id_column: int | None = None


def best_guess(table: Sequence[Row]) -> Ticks:
    top = _headings_end(table)
    body = table[top:]
    sample = body[:_SAMPLE]
    columns = (top and _named_columns(table[top - 1], sample)) or _likeliest_columns(sample)
    names = {number: name_in(row, columns) for number, row in enumerate(body, top + 1)}
    rows = [number for number, name in names.items() if not _is_filler(name)]
    rows = [number for number in rows if not top or table[number - 1] != table[top - 1]]
    rows = [number for number in rows if not _is_address(names[number])] or rows
    if len(rows) > 1 and [number for number in rows if _is_teacher(names[number])] == rows[:1]:
        rows.pop(0)
    are_clean = _most((names[number] for number in rows), _is_name)
    # Titles and totals stand at the ends. Between two pupils, an odd name is still a pupil's.
    for end in (0, -1):
        while len(rows) > 1 and _is_title(names[rows[end]], are_clean):
            rows.pop(end)
    if not top:
        rows = rows[_unknown_headings([table[number - 1] for number in rows[:_SAMPLE]], columns) :]
    return Ticks(columns, rows)


def name_in(row: Row, columns: Iterable[int]) -> str:
    """Return the name that these columns make, without its numbering or email address."""
    cells = (_ADDRESS.sub("", _NUMBERING.sub("", cell_in(row, column))) for column in columns)
    parts = [part for cell in cells if (part := cell.strip(" ,;"))]
    return ("" if all(map(_is_chinese, parts)) else " ").join(parts)


def cell_in(row: Row, column: int) -> str:
    return row[column - 1] if 0 < column <= len(row) else ""


def _headings_end(table: Sequence[Row]) -> int:
    """Return the number of the row of headings, or 0 if there is none."""
    width, best, most = max(map(_filled, table), default=0), 0, 0
    for number, row in enumerate(table[:-1][:_TOP], 1):
        cells = [meanings(cell) for cell in row if not regex.search(r"\d|:.| [A-Z]$", cell)]
        known = [words for words in cells if words & _HEADING_WORDS and Word.UNKNOWN not in words]
        # One such word under rows as full as its own is somebody's name. A lone column has titles.
        above = sum(_filled(other) >= _filled(row) for other in table[: number - 1])
        is_likely = len(known) > 1 or above <= (3 if width == 1 else 0)
        if is_likely and len(known) > most and any(map(_name_part, known)):
            best, most = number, len(known)
    return best


def _name_part(heading: set[Word]) -> Word | None:
    """Return which part of a pupil's name stands under a heading."""
    if heading & {Word.OTHER_HEADING, Word.FILLER, Word.TITLE}:
        return None
    parts = heading & {Word.GIVEN, Word.FAMILY}
    if Word.NICKNAME in heading:
        return Word.NICKNAME
    if len(parts) == 1:
        return parts.pop()
    return Word.NAME if heading & _NAME_WORDS else None


def _named_columns(headings: Row, body: Sequence[Row]) -> list[int]:
    first: dict[Word | None, int] = {}
    for column, heading in enumerate(headings, 1):
        if _most(_cells(body, column), lambda cell: regex.search(r"\p{L}", cell)):
            first.setdefault(_name_part(meanings(heading)), column)
    whole, given, family = (first.get(part) for part in (Word.NAME, Word.GIVEN, Word.FAMILY))
    if whole and not (given and family) and _are_whole_names(_cells(body, whole)):
        return [whole]
    if not (given or family):
        return [whole] if whole else []
    # Beside "Surname", "Name" is the given name.
    pair = {given or whole or first.get(Word.NICKNAME), family or whole}
    return sorted(filter(None, pair))


def _likeliest_columns(body: Sequence[Row]) -> list[int]:
    """Return the first column of whole names, or the first two that together make them."""
    every = {n: _cells(body, n) for n in range(1, max(map(len, body), default=0) + 1)}
    fullest = max(map(len, every.values()), default=0)
    full = {n: cells for n, cells in every.items() if 2 * len(cells) >= fullest}
    wordy = {n: cells for n, cells in full.items() if _most(cells, _is_name)}
    halves = {n for n, cells in wordy.items() if not _are_whole_names(cells)}
    # After a family name of one character, two characters are a given name.
    halves |= {n + 1 for n in halves if n + 1 in wordy and _most(wordy[n], _is_one_character)}

    def promise(columns: list[int]) -> tuple[bool, ...]:
        names = [name for row in body if (name := name_in(row, columns))]
        return (
            _variety(names) > 0.7,
            not any("".join(wordy[n]).islower() for n in columns),  # User names.
            # Houses and yes-or-no answers have few values. So may family names, but not so few.
            all(_variety(wordy[n]) > 0.5 or len(set(wordy[n])) > 6 for n in columns),
            len(columns) == 2 or columns[0] not in halves,
        )

    pairs = [[n, n + 1] for n in wordy if {n, n + 1} <= halves]
    choices = sorted(pairs + [[n] for n in wordy])
    lettered = [[n] for n, cells in full.items() if regex.search(r"\p{L}", "".join(cells))]
    return max(choices, key=promise) if choices else next(iter(lettered), [1])


def _unknown_headings(rows: Sequence[Row], name_columns: Sequence[int]) -> int:
    """Return how many rows at the top lack the numbers or details that those below them have."""
    numbers = ["".join(regex.findall(r"^[#(（]?0*(\d+)", row[0])) for row in rows[:_TOP]]
    if list(filter(None, numbers))[:2] == ["1", "2"]:
        return numbers.index("1")
    others = set(range(1, max(map(len, rows), default=0) + 1)).difference(name_columns)
    detailed = [column for column in others if _most(_cells(rows, column), is_detail, 0.6)]

    def is_heading(row: Row) -> bool:
        # A pupil whose details are missing has gaps there, and not words.
        cells = [cell for column in detailed if (cell := cell_in(row, column))]
        return not any(map(is_detail, cells)) if cells else len(row) == 1 < len(detailed)

    return len(list(takewhile(is_heading, rows)))


def _is_filler(name: str) -> bool:
    words = meanings(without_notes(name) or name)
    if not regex.search(r"[\p{L}\p{So}]", name) or regex.search(r"[:：]", without_notes(name)):
        return True
    # "Pupil 1" and "Pupil E" are names that a teacher may choose.
    telling = {Word.TITLE} if regex.search(r"\d| \w$", name) else _HEADING_WORDS
    is_surname = words == {Word.OTHER_HEADING} and " " not in name  # Page, or House.
    return Word.UNKNOWN not in words and bool(words & {*telling, Word.FILLER}) and not is_surname


def _is_teacher(name: str) -> bool:
    return Word.TEACHER in meanings(name)


def _is_address(name: str) -> bool:
    return bool(regex.fullmatch(r"\S+@\S+\.\w+", name))


def _is_title(name: str, among_clean_names: bool) -> bool:
    name = without_notes(name)
    words = meanings(name)
    is_numbered_name = regex.fullmatch(r"\D+ \d\d?", name) and Word.OTHER_HEADING not in words
    has_figures = regex.search(r"\d", name) and not is_numbered_name
    return Word.TITLE in words or bool(among_clean_names and has_figures)


def _are_whole_names(cells: Sequence[str]) -> bool:
    def is_whole(cell: str) -> bool:
        return len(cell) > 1 if _is_chinese(cell) else " " in cell

    return _most(cells, is_whole, 0.7)


def _is_name(cell: str) -> bool:
    return not is_detail(cell)


def _is_one_character(cell: str) -> bool:
    return len(cell) == 1 and _is_chinese(cell)


def _is_chinese(text: str) -> bool:
    return bool(regex.fullmatch(r"\p{Han}+", text))


def _cells(body: Sequence[Row], column: int) -> list[str]:
    return [cell for row in body if (cell := name_in(row, [column]))]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _variety(cells: Sequence[str]) -> float:
    return len(set(cells)) / len(cells)


def _most(cells: Iterable[str], test: Callable[[str], object], share: float = 0.5) -> bool:
    passed = [bool(test(cell)) for cell in cells]
    return sum(passed) > share * len(passed)
