"""Chances as people type them: `1/3`, `33,3 %`, `0.33`, `1 in 3`, `1 sur 3` or `三分之一`.

Every form is read whatever the page's language, since a keyboard need not match it.
"""

import re
from enum import StrEnum, auto
from fractions import Fraction

from webapp.game.typed import tidy
from webapp.puzzles.replies import TOLERANCE, value_of

LONGEST_CHANCE = 60

# With no % sign, a smaller number could as well be a count of layouts, or the 3 of "1 in 3".
_LEAST_BARE_PERCENTAGE = 10

_CHINESE_DIGITS = str.maketrans("零〇一二兩三四五六七八九", "001223456789")
_NUMBER = r"(\d+(?:\.\d+)?)"
# In order, each rewrites another way of saying a thing into the plain one.
_REWRITES = {
    r"^(?:[~≈=]|about|around|roughly|environ|大約|約)\s*|[\s.。…!]+$": "",
    r"^(?:(?:a |one )?half|(?:la )?moitié|(?:un |une )?demie?|1半)$": "1/2",
    r"(?<=\d)[,。點](?=\d)": ".",
    r"^[.,](?=\d)": "0.",
    r"\.{2,}": "",
    r"\s*(?:%|per ?cent|pour ?cent|趴)": "%",
    rf"^(?:百|100)分之\s*{_NUMBER}%?$": r"\1%",
    r"^(\d+)\s*分之\s*(\d+)$": r"\2/\1",
    r"^(\d)成$": r"\g<1>0%",
    r"\s*(?:[/⁄∕÷]|(?:chances? )?(?:in|out of|of|over|sur))\s*": "/",
}


class Flaw(StrEnum):
    """Why typed text is not one chance."""

    EMPTY = auto()
    UNREADABLE = auto()
    OUT_OF_RANGE = auto()
    BARE_NUMBER = auto()  # `1` is 1% or a certainty.
    RATIO = auto()  # `1:3` is one in three or one in four, and `50/50` is a half or a whole.
    SEVERAL = auto()


class UnreadableChance(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw


def read_chance(typed: str) -> str:
    """Return a chance in the form that a `Reply` holds, or raise `UnreadableChance`.

    Working such as `2/6 = 1/3 = 33%` is read as its first part, if all the parts agree.
    """
    if not typed.strip():
        raise UnreadableChance(Flaw.EMPTY)
    if len(typed) > LONGEST_CHANCE:
        raise UnreadableChance(Flaw.UNREADABLE)
    spaced = re.sub("(?=[¼-¾⅐-⅞²³])", " ", typed)  # Or tidying would turn 33⅓ into 331/3.
    parts = re.split(r"[=≈()]|\bor\b|\bou\b|或", _in_digits(tidy(spaced)))
    chances = [_one_chance(" ".join(part.split())) for part in parts if part.strip(" .。")]
    if not chances:
        raise UnreadableChance(Flaw.UNREADABLE)
    values = list(map(value_of, chances))
    if max(values) - min(values) > TOLERANCE:
        raise UnreadableChance(Flaw.SEVERAL)
    return chances[0]


def _in_digits(text: str) -> str:
    """Return text with its Chinese numerals below a hundred as digits."""
    digits = text.translate(_CHINESE_DIGITS).replace("分之百", "分之100").replace("1百", "100")
    return re.sub(r"(\d?)十(\d?)", lambda tens: (tens[1] or "1") + (tens[2] or "0"), digits)


def _one_chance(text: str) -> str:
    for pattern, plain in _REWRITES.items():
        text = re.sub(pattern, plain, text)
    if re.fullmatch(r"\d+ ?(?::|to|contre|比) ?\d+|50 ?[/-] ?50", text):
        raise UnreadableChance(Flaw.RATIO)
    if mixed := re.fullmatch(r"(\d+) (\d)/([1-9])%", text):
        text = f"{int(mixed[1]) + int(mixed[2]) / int(mixed[3]):.1f}%"
    if re.fullmatch(r"\d+/0+|[-−][\d./]+%?", text):
        raise UnreadableChance(Flaw.OUT_OF_RANGE)
    if not re.fullmatch(rf"\d+/\d+|{_NUMBER}%?", text, re.ASCII):
        raise UnreadableChance(Flaw.UNREADABLE)
    if re.fullmatch(_NUMBER, text) and (text.isdigit() or Fraction(text) > 1):
        if 0 < Fraction(text) < _LEAST_BARE_PERCENTAGE:
            raise UnreadableChance(Flaw.BARE_NUMBER)
        text += "%"
    if value_of(text) > 1:
        raise UnreadableChance(Flaw.OUT_OF_RANGE)
    return text
