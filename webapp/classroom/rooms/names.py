"""Pupils' names: tidying them, comparing them, and making them up.

What shows and what looks alike are Unicode's to say: its character properties come through
`regex`, and its list of confusables (UTS 39) through `confusable_homoglyphs`.
"""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection
from functools import lru_cache

import regex
from confusable_homoglyphs.confusables import is_confusable

from webapp.classroom.limits import LONGEST_LISTED_NAME, LONGEST_NAME
from webapp.words.language import _

_MOST_CODE_POINTS = 200  # One character can be many of them, but not without end.
# The tags that make a black flag Scotland's are ignorable anywhere else.
_FLAG = r"\N{WAVING BLACK FLAG}[\N{TAG DIGIT ZERO}-\N{TAG LATIN SMALL LETTER Z}]{1,7}\N{CANCEL TAG}"
# Persian, Indic scripts and emoji need joiners and marks. Other such characters can reorder a
# page, or only stand in for something that is missing.
_UNWANTED = regex.compile(
    rf"(?V1)({_FLAG})|[[\p{{C}}\p{{DI}}\p{{Line_Break=CB}}]--[\p{{Join_Control}}\p{{M}}\p{{Cn}}]]"
)
_UNSEEN = regex.compile(rf"({_FLAG})|[\p{{DI}}\p{{Line_Break=CB}}\s\N{{BRAILLE PATTERN BLANK}}]")
_STANDS_ALONE = regex.compile(r"[^\p{M}\p{Cn}]")


class BadName(ValueError):
    """Its message is for the player, and is already translated."""


def chosen_name(typed: str, taken: Collection[str]) -> str:
    """Return the name as it will be shown. If nothing visible was typed, make one up."""
    name = tidied(typed)
    _check_length(name, LONGEST_NAME)
    if is_blank(name):
        return made_up_name(taken)
    if any(look_alike(name, other) for other in taken):
        raise BadName(
            _(
                "Someone in this class already has that name, or one that looks just like it. If "
                "that is you, type your private code in place of the class code: your teacher has "
                "it. If not, choose another name."
            )
        )
    return name


def listed_name(typed: str, taken: Collection[str]) -> str:
    """Return a name on a class list. Real names may look alike, but two cannot be the same."""
    name = tidied(typed)
    _check_length(name, LONGEST_LISTED_NAME)
    if is_blank(name):
        raise BadName(_("Type the pupil's name."))
    if folded(name) in map(folded, taken):
        raise BadName(_("Another pupil in this class has exactly that name. Add an initial."))
    return name


def is_blank(typed: str) -> bool:
    return not _STANDS_ALONE.search(_UNSEEN.sub(r"\1", tidied(typed)))


def folded(typed: str) -> str:
    """Return a name without its capitals and character widths, to compare with another."""
    return unicodedata.normalize("NFKC", tidied(typed)).casefold()


def fingerprint(name: str) -> str:
    """Return a hash that look-alikes share, so that a name can be barred and yet erased."""
    return hashlib.sha256(_shapes(name)[1].encode()).hexdigest()


def look_alike(one: str, other: str) -> bool:
    return any(mine == theirs for mine, theirs in zip(_shapes(one), _shapes(other), strict=True))


def tidied(typed: str) -> str:
    """Return the text with single spaces, and without characters that could disturb a page."""
    words = (_UNWANTED.sub(r"\1", word) for word in typed.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def _check_length(name: str, most: int) -> None:
    if len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > most:
        raise BadName(_("A name can have {most} characters at most.", most=most))


def _seen(name: str) -> str:
    return _UNSEEN.sub(r"\1", unicodedata.normalize("NFKD", name))


@lru_cache(maxsize=1024)  # Saves working out a whole room's names again for each pupil who joins.
def _shapes(name: str) -> tuple[str, str]:
    """Return how a name looks as written, and in small letters.

    One shape for both would make twins of Ian and Lan.
    """
    return _skeleton(_seen(name)), _skeleton(_seen(name).casefold())


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", "".join(map(_prototype, text)))


def _prototype(letter: str) -> str:
    """Return the one letter that stands for this one and all that look like it."""
    # The data links each letter to its prototype, and each prototype back to all its letters.
    linked = _links(letter)
    if len(linked) != 1:
        return letter
    prototype = max(letter, linked[0], key=lambda one: (len(one), len(_links(one)), one))
    return prototype.strip("\N{LEFT-TO-RIGHT MARK}")


def _links(letter: str) -> list[str]:
    """Return what Unicode says a single letter can be mistaken for."""
    found = is_confusable(letter) if len(letter) == 1 else None
    return [twin["c"] for twin in found[0]["homoglyphs"]] if found else []


def made_up_name(taken: Collection[str]) -> str:
    # There are three times as many as there are seats, so this soon finds one.
    while True:
        name = f"{secrets.choice(_animals())} {secrets.choice(range(10, 60))}"
        if not any(look_alike(name, other) for other in taken):
            return name


def _animals() -> list[str]:
    return [
        _("Otter"),
        _("Panda"),
        _("Falcon"),
        _("Dolphin"),
        _("Koala"),
        _("Tiger"),
        _("Penguin"),
        _("Zebra"),
        _("Owl"),
        _("Lion"),
        _("Squirrel"),
        _("Giraffe"),
    ]
