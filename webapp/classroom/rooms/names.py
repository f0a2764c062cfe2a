"""Pupils' nicknames: tidying them, comparing them, and making them up.

What shows and what looks alike are Unicode's to say: its character properties come through
`regex`, and its list of confusables (UTS 39) through `confusable_homoglyphs`.
"""

import secrets
import unicodedata
from collections.abc import Collection
from functools import lru_cache

import regex
from confusable_homoglyphs.confusables import is_confusable

from webapp.classroom.limits import LONGEST_NAME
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
    name = _tidied(typed)
    if len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > LONGEST_NAME:
        raise BadName(_("A name can have {most} characters at most.", most=LONGEST_NAME))
    if is_blank(name):
        return _made_up_name(taken)
    if any(look_alike(name, other) for other in taken):
        raise BadName(
            _(
                "Someone in this room already has that name, or one that looks just like it. Try "
                "adding an initial. If the seat is yours, your teacher can hand it back."
            )
        )
    return name


def is_blank(typed: str) -> bool:
    return not _STANDS_ALONE.search(_UNSEEN.sub(r"\1", _tidied(typed)))


def is_same(typed: str, name: str) -> bool:
    """Return whether the two differ only in case, spacing or width."""
    return _seen(_tidied(typed)).casefold() == _seen(name).casefold()


def look_alike(one: str, other: str) -> bool:
    return any(mine == theirs for mine, theirs in zip(_shapes(one), _shapes(other), strict=True))


def _tidied(typed: str) -> str:
    words = (_UNWANTED.sub(r"\1", word) for word in typed.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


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


def _made_up_name(taken: Collection[str]) -> str:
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
