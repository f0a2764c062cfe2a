"""Pupils' nicknames: tidying them, comparing them, and making them up."""

import secrets
import unicodedata
from collections.abc import Collection

from webapp.classroom.limits import LONGEST_NAME
from webapp.game.typed import tidy
from webapp.words.language import _

# Persian, Indic scripts and emoji need the joiners. Other format characters can reorder a page.
_JOINERS = "\u200c\u200d"
# Letters and symbols that draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"


class BadName(ValueError):
    """Its message is for the player, and is already translated."""


def chosen_name(typed: str, taken_keys: Collection[str]) -> str:
    """The name as it will be shown. If nothing that shows was typed, one is made up."""
    words = ("".join(filter(_is_allowed, word)) for word in typed.split())
    name = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    if len(name) > LONGEST_NAME:
        raise BadName(_("A name can have {most} characters at most.", most=LONGEST_NAME))
    if name_key(name) in taken_keys:
        raise BadName(
            _(
                "Someone in this room already has that name. Try adding an initial. If the seat "
                "is yours, your teacher can hand it back."
            )
        )
    return name if name_key(name) else _made_up_name(taken_keys)


def name_key(name: str) -> str:
    """Names that look the same on the scoreboard share a key. It is empty if nothing shows."""
    key = "".join(letter for letter in tidy(name) if _is_visible(letter))
    return key if any(unicodedata.category(letter)[0] != "M" for letter in key) else ""


def _made_up_name(taken_keys: Collection[str]) -> str:
    # There are three times as many as there are seats, so this soon finds one.
    while True:
        name = f"{secrets.choice(_animals())} {secrets.choice(range(10, 60))}"
        if name_key(name) not in taken_keys:
            return name


def _is_allowed(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cf")
    return letter in _JOINERS or not (is_control or letter in _FILLERS)


def _is_visible(letter: str) -> bool:
    is_selector = unicodedata.name(letter, "").startswith("VARIATION SELECTOR")
    return not (letter.isspace() or letter in _JOINERS or is_selector)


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
