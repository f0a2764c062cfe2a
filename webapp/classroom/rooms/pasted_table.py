"""Cutting what a teacher pastes into rows and cells."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import groupby

import regex

from webapp.classroom.rooms.names import is_blank, tidied
from webapp.words.class_lists import Word, meanings

Row = Sequence[str]

_QUOTED = re.compile(r'"[^"]*"')
_RECIPIENT = re.compile(r"<([^\s<>@]+@[^\s<>]+)>[;, ]*")  # As in "Ann Lee <al@example.org>; ".
_RECORD = re.compile(r"\w@\w|\d{5}|\d[/.-]\d\d?[/.-]\d")  # An email address, an ID or a date.
_PARTICLE = re.compile(r"(da|de|del|dos|du|el|la|le|van|von) ", re.IGNORECASE)  # Of a family name.
# A comma with a space after it may be part of a name, as in "Lee, Ann".
_DELIMITERS = {"\t": "\t", ";": ";", "|": r"\|", "，": "，", ",": r',(?! +[^" ])'}


def rows_of(text: str) -> list[Row]:
    """Return the rows that are not blank, each as far as its last cell that has anything."""
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if line.strip()]
    rows: list[Row] = []
    for cells in _cut(lines):
        row = [tidied(cell) if cell and not is_blank(cell) else "" for cell in cells]
        while row and not row[-1]:
            row.pop()
        if row:
            rows.append(row)
    return rows


def is_detail(cell: str) -> bool:
    """Return whether a cell says something about a pupil, and is not their name."""
    return bool(re.search(r"[\d@]", without_notes(cell))) or meanings(cell) <= {Word.SEX}


def without_notes(name: str) -> str:
    return re.sub(r"[(\[（][^()\[\]（）]*[)\]）]", "", name).strip()


def _cut(lines: list[str]) -> Sequence[Row]:
    text = "\n".join(lines)
    if "\t" not in text and any(line.rstrip(";, ").endswith(">") for line in lines):
        lines = _RECIPIENT.sub("\t\\1\n", text).splitlines()
    if names := (len(lines) == 1 and _names_along(lines[0])) or _whole_names_in_a_run(lines):
        return [[name] for name in names]
    if delimiter := _delimiter(lines):
        if delimiter == "," and '"' not in text:
            return [re.split(_DELIMITERS[","], line) for line in lines]
        return _read(lines, delimiter)
    return (
        _cut_at_gaps(lines) or _cut_at_commas(lines) or _cut_at_spaces(lines) or _read(lines, "\t")
    )


def _names_along(line: str) -> list[str]:
    """Return the names in a list that is all on one line. "Lee, Ann, Jr." is not one."""
    for mark, fewest in (
        ("[、，]|; ", 2),
        (r"(?<=\p{Han}{2})\s+(?=\p{Han}{2})", 3),
        (";", 3),
        (",", 3),
    ):
        names = [name for name in regex.split(mark, line) if _is_more_than_a_suffix(name)]
        if len(names) >= fewest and not re.search('[\t"]', line):
            return [] if any(map(is_detail, names)) else names
    return []


def _whole_names_in_a_run(lines: list[str]) -> list[str]:
    """Return the names in "Ann Lee, Bo Diaz". In a column, two halves are one name, inverted."""
    rows = [re.split(r", ?", line.strip(", ")) for line in lines]
    names = [name for row in rows for name in row]
    is_a_pair = len(rows) == 1 and len(names) == 2 and not _PARTICLE.match(names[0])
    is_a_run = is_a_pair or max(map(len, rows), default=0) > 2
    are_whole = all(regex.fullmatch(r"[\p{L}'’.-]+( [\p{L}'’.-]+)+", name) for name in names)
    are_pupils = is_a_run and are_whole and all(Word.UNKNOWN in meanings(name) for name in names)
    return names if are_pupils and len(set(names)) == len(names) else []


def _is_more_than_a_suffix(part: str) -> bool:
    return bool(part.strip()) and meanings(part) != {Word.SUFFIX}


def _delimiter(lines: list[str]) -> str | None:
    bare = _QUOTED.sub('""', "\n".join(lines)).splitlines()
    for delimiter, pattern in _DELIMITERS.items():
        # Titles have none, but a slip in one line of many makes no table.
        if 5 * sum(bool(re.search(pattern, line)) for line in bare) >= 2 * len(bare):
            return delimiter
    # A few pupils may stand under many titles.
    inner = {"\t": r"\S\t+\S", ";": r"\S;+\S", ",": r",\w[^,\n]*,+\w"}
    return next((mark for mark in inner if re.search(inner[mark], "\n".join(bare))), None)


def _read(lines: list[str], delimiter: str) -> Sequence[Row]:
    text = io.StringIO("\n".join(line.strip(" ") for line in lines))
    try:
        return list(csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # Its quotation marks are not a spreadsheet's.
        return [line.split(delimiter) for line in lines]


def _cut_at_gaps(lines: list[str]) -> Sequence[Row]:
    rows = [re.split(r"\s{3,}| [-–] ", line.strip()) for line in lines]
    return rows if 2 * sum(any(map(is_detail, row[1:])) for row in rows) > len(rows) else []


def _cut_at_commas(lines: list[str]) -> Sequence[Row]:
    rows = _read(lines, ",")
    parts = [list(filter(_is_more_than_a_suffix, row)) for row in rows]
    wide = sum(len(row) > 2 or (len(row) == 2 and is_detail(row[1])) for row in parts)
    return rows if wide > 1 and 2 * wide > len(rows) else []


def _cut_at_spaces(lines: list[str]) -> Sequence[Row]:
    """A table that was copied from a printed page has only spaces between its columns."""
    rows = [line.split() for line in lines]
    records = sum(bool(_RECORD.search(without_notes(line))) for line in lines)
    sexes = sum(any(meanings(word) == {Word.SEX} for word in row[1:]) for row in rows)
    if 2 * records <= len(rows) and (sexes < 3 or 2 * sexes <= len(rows)):
        return []
    return [
        [
            cell
            for are_details, words in groupby(row, is_detail)
            for cell in (words if are_details else [" ".join(words)])
        ]
        for row in rows
    ]
