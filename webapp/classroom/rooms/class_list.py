"""Reading a class list as a teacher pastes it. The manual states these rules."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.classroom.limits import MOST_PUPILS
from webapp.classroom.rooms.names import BadName, folded, is_blank, listed_name, tidied
from webapp.words.class_lists import list_words
from webapp.words.labels import listed
from webapp.words.language import _

_NUMBERING = re.compile(
    r"^(?:[#(（]?\d+(?:\s*[.):,、．）–-]\s*|\s+|(?=[\u3400-\u9fff]))|[-–•*·]\s*)"
)
_NOT_A_NAME = re.compile(r"[\W\d]*|\S+@\S+")  # A number, a date, a rule or an email address.
_PUPIL_NUMBER = re.compile(r"[A-Za-z]{1,3}-?\d{3,}[A-Za-z]?")
_TOP = 6  # The lines in which to look for a title and headings.


class SameName(StrEnum):
    """What the teacher says of two names that are the same."""

    ONE_PUPIL = auto()
    TWO_PUPILS = auto()


class ClassList(NamedTuple):
    names: list[str]
    left_out: list[str]  # The title and headings above them.


class BadList(ValueError):
    """Its message is for the teacher, and is already translated."""


class RepeatedNames(BadList):
    """The list needs her answer: a `SameName`."""


def read_list(text: str, taken: Collection[str] = (), same: SameName | None = None) -> ClassList:
    """Return the new pupils' names, to go beside those already `taken`, or raise `BadList`."""
    lines = [line for line in text.splitlines() if any(map(str.isalpha, line))]
    if len(lines) == 1 and len(parts := re.split("[,;，、]", lines[0])) > 2:
        lines = parts if not _NUMBERING.match(lines[0]) else lines
    # Whatever stands above a row of headings is a title.
    top = max((n + 1 for n, line in enumerate(lines[:_TOP]) if _is_headings(line)), default=0)
    while top < min(len(lines), _TOP) and _is_title(lines[top], lines[top + 1 :]):
        top += 1
    left_out, lines = [" ".join(_cells(line)) for line in lines[:top]], lines[top:]
    if len(lines) > 2 * MOST_PUPILS:
        raise _too_many()
    names = [name for line in lines if (name := _name_in(line))]
    if text.strip() and not names:
        raise BadList(_("That list has no names in it. Put each pupil on a line of their own."))
    names = _told_apart(names, taken, same)
    if len(names) + len(taken) > MOST_PUPILS:
        raise _too_many()
    return ClassList(names, left_out)


def _cells(line: str) -> list[str]:
    # A comma with a space after it is part of a name, as in "Last, First".
    delimiter = "\t" if "\t" in line else "," if re.search(r",\S", line) else ";"
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell for cell in map(tidied, cells) if cell]


def _words_in(line: str) -> list[str]:
    """Return the cells that can be part of a name, without their numbering."""
    cells = (_NUMBERING.sub("", cell).strip(" ,") for cell in _cells(line))
    words = [cell for cell in cells if not _NOT_A_NAME.fullmatch(cell)]
    return [cell for cell in words if not _PUPIL_NUMBER.fullmatch(cell)] or words


def _is_headings(line: str) -> bool:
    known = list_words()
    words = set(re.findall(r"[^\W_]+", folded(line))) - known.ignored
    return bool(words & known.name_headings) or (bool(words) and words <= known.headings)


def _is_title(line: str, below: Sequence[str]) -> bool:
    if not below or _NUMBERING.match(tidied(line)):
        return False
    has_digit, *others = (
        bool(re.search(r"\d", " ".join(_words_in(one)))) for one in (line, *below)
    )
    return (
        bool(list_words().title.search(folded(line)))
        or line.rstrip().endswith((":", "："))
        or (has_digit and len(others) > 1 and not any(others))
        or bool(re.match(r"\s*[#(（]?0*1\D", below[0]))  # The numbering starts below it.
    )


def _name_in(line: str) -> str:
    cells = _words_in(line)
    if len(cells) > 2:
        reason = _("“{line}” has more than two columns. Paste only the names.", line=_short(line))
        raise BadList(reason)
    try:
        return "" if is_blank(name := " ".join(cells)) else listed_name(name, ())
    except BadName as error:
        raise BadList(f"“{_short(line)}” {error}") from None


def _told_apart(names: list[str], taken: Collection[str], same: SameName | None) -> list[str]:
    seen, kept, repeated = Counter(map(folded, taken)), [], []
    for name in names:
        if seen[folded(name)]:
            repeated.append(name)
            if same is not SameName.TWO_PUPILS:
                continue
            numbered = (f"{name} ({number})" for number in range(2, len(seen) + 3))
            name = next(one for one in numbered if not seen[folded(one)])
        seen[folded(name)] += 1
        kept.append(name)
    if repeated and not same:
        raise RepeatedNames(
            _(
                "The class would have the same name twice: {names}. Add an initial to one of "
                "them, or say below which you mean.",
                names=listed(repeated),
            )
        )
    return kept


def _short(line: str) -> str:
    text = tidied(line[:200])
    return text if len(text) <= 40 else f"{text[:40]}…"


def _too_many() -> BadList:
    return BadList(_("A class can have {most} pupils at most.", most=MOST_PUPILS))
