"""A class list: the pupils that the ticked columns and rows of a teacher's table make."""

import re
from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from webapp.classroom.limits import LONGEST_SCHOOL_ID, MOST_LIST_COLUMNS, MOST_PUPILS
from webapp.classroom.rooms.best_guess import Ticks, cell_in, name_in
from webapp.classroom.rooms.names import BadName, folded, listed_name
from webapp.classroom.rooms.pasted_table import Row, rows_of
from webapp.classroom.rooms.room import Pupil
from webapp.words.labels import listed
from webapp.words.language import _

_MOST_LINES = 5 * MOST_PUPILS  # Titles, totals and other classes are there to be unticked.
_MOST_WORDS = 200 * MOST_PUPILS
_MOST_WORDS_IN_A_LINE = 10 * MOST_PUPILS  # A whole class may be on one.


class SameName(StrEnum):
    """What the teacher says of two names that are the same."""

    ONE_PUPIL = auto()
    TWO_PUPILS = auto()


class ListedPupil(NamedTuple):
    name: str
    school_id: str = ""


class BadList(ValueError):
    """Its message is for the teacher, and is already translated."""


class RepeatedNames(BadList):
    """The list needs her answer: a `SameName`."""


def read_table(text: str) -> list[Row]:
    words = [len(re.findall(r"[^\s,;|，、]+", line)) for line in text.splitlines()]
    if sum(map(bool, words)) > _MOST_LINES:
        raise _too_many()
    if sum(words) > _MOST_WORDS or max(words, default=0) > _MOST_WORDS_IN_A_LINE:
        raise BadList(_("That list is too long. Paste only the columns that you need."))
    table = rows_of(text)
    if len(table) > _MOST_LINES:
        raise _too_many()
    if any(len(row) > MOST_LIST_COLUMNS for row in table):
        raise BadList(_("A list can have {most} columns at most.", most=MOST_LIST_COLUMNS))
    if text.strip() and not any(letter.isalpha() for letter in text):
        raise BadList(_("That list has no names in it. Put each pupil on a line of their own."))
    return table


def is_plain(text: str, table: Sequence[Row], guess: Ticks) -> bool:
    """Return whether each line is a name as it stands, so that there is nothing to check."""
    names = [[name_in(table[row - 1], guess.columns)] for row in guess.rows]
    lines = sum(bool(line.strip()) for line in text.splitlines())
    as_pasted = [[cell for cell in row if cell] for row in table]
    return names == as_pasted and len(table) <= lines


def ticked_entries(table: Sequence[Row], ticks: Ticks) -> list[ListedPupil]:
    if table and not (ticks.columns and ticks.rows):
        raise BadList(_("Tick at least one column and one row."))
    return [_entry(table[row - 1], row, ticks) for row in ticks.rows]


def told_apart(
    entries: list[ListedPupil], had: Collection[Pupil], same: SameName | None
) -> list[ListedPupil]:
    """Return one entry for each pupil. One with a name that she already `had` is that pupil."""
    known = {folded(pupil.name): pupil for pupil in had}
    kept: dict[str, ListedPupil] = {}
    repeated = []
    for entry in entries:
        key = folded(entry.name)
        if key in kept or (key in known and not _comes_back(known[key], entry)):
            repeated.append(entry.name)
            if same is SameName.TWO_PUPILS:
                numbered = (f"{entry.name} ({number})" for number in count(2))
                name = next(one for one in numbered if folded(one) not in kept.keys() | known)
                entry = entry._replace(name=name)
        kept.setdefault(folded(entry.name), entry)
    if repeated and not same:
        raise RepeatedNames(
            _(
                "The class would have the same name twice: {names}. Add an initial to one of "
                "them, or say below which you mean.",
                names=listed(repeated),
            )
        )
    return list(kept.values())


def check_size(entries: list[ListedPupil], pupils: Collection[Pupil]) -> None:
    if len({folded(one.name) for one in entries} | {folded(p.name) for p in pupils}) > MOST_PUPILS:
        raise _too_many()


def long_id() -> str:
    return _("An ID can have {most} characters at most.", most=LONGEST_SCHOOL_ID)


def _entry(cells: Row, number: int, ticks: Ticks) -> ListedPupil:
    name, school_id = name_in(cells, ticks.columns), cell_in(cells, ticks.id_column or 0)
    if not name:
        raise BadList(_("Row {row} has nothing in the ticked columns. Untick it.", row=number))
    if len(school_id) > LONGEST_SCHOOL_ID:
        raise BadList(f"“{_short(school_id)}” {long_id()}")
    try:
        return ListedPupil(listed_name(name, ()), school_id)
    except BadName as error:
        raise BadList(f"“{_short(name)}” {error}") from None


def _comes_back(pupil: Pupil, entry: ListedPupil) -> bool:
    """A namesake with another ID must not be given a withdrawn pupil's marks unasked."""
    return pupil.is_withdrawn and len({pupil.school_id, entry.school_id} - {""}) < 2


def _short(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:40]}…"


def _too_many() -> BadList:
    return BadList(_("A class can have {most} pupils at most.", most=MOST_PUPILS))
