"""Chances and counts as people type them: `1/3`, `33,3 %`, `4`, or in a `Glossary`'s words."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from fractions import Fraction
from typing import TypeAlias

from webapp.game.typed_moves import tidy
from webapp.puzzles.replies import TOLERANCE, value_of

LONGEST_CHANCE = 60

# What words stand for: a number, a sign such as `%` or `/`, a part such as `/3`, or nothing.
# `3 > 1` is a fraction that is said from the bottom up.
Glossary: TypeAlias = Mapping[str, str]

# With no % sign, a smaller number could as well be a count of layouts, or the 3 of "1 in 3".
_LEAST_BARE_PERCENTAGE = 10

_NUMBER = r"(\d+(?:\.\d+)?)"
_LETTER = r"[^\W\d_]"
_SAID_NUMBERS = re.compile(r"(\.\s*)?((?:\0\d+\s*)+)")  # A \0 marks a number that was a word.
# In order, each rewrites another way of writing a thing into the plain one.
_REWRITES = {
    r"^[~:]\s*|[\s.!]+$": "",
    r"(?<=\d)(?:,|\s*\.\s*)(?=\d)": ".",
    r"^[.,]\s*(?=\d)": "0.",
    r"\s*\.{2,}": "",
    r"\s*%": "%",
    rf"^100\s*>\s*{_NUMBER}%?$": r"\1%",
    r"^(\d+)\s*>\s*(\d+)$": r"\2/\1",
    r"\s*[/⁄∕÷]\s*": "/",
    r"^/(?=\d+$)": "1/",
}


class ChanceFlaw(StrEnum):
    """Why typed text is not one chance."""

    EMPTY = auto()
    UNREADABLE = auto()
    OUT_OF_RANGE = auto()
    BARE_NUMBER = auto()  # `1` is 1% or a certainty.
    RATIO = auto()  # `1:3` is one in three or one in four, and `50/50` is a half or a whole.
    SEVERAL = auto()
    CUT_SHORT = auto()  # `0.4…` is 2/5, 3/7 or 4/9.


class UnreadableChance(ValueError):
    def __init__(self, flaw: ChanceFlaw) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw


def read_chance(typed: str, glossary: Glossary) -> str:
    """Return a chance in the form that a `Reply` holds, or raise `UnreadableChance`.

    Working such as `2/6 = 1/3 = 33%` is read as its first part, if all the parts agree.
    """
    if not typed.strip():
        raise UnreadableChance(ChanceFlaw.EMPTY)
    if len(typed) > LONGEST_CHANCE or "\0" in typed:
        raise UnreadableChance(ChanceFlaw.UNREADABLE)
    spaced = re.sub("(?=[¼-¾⅐-⅞²³])", " ", typed)  # Or tidying would turn 33⅓ into 331/3.
    signs = _in_signs(tidy(spaced).replace("。", ".").replace("⋯", "..."), glossary)
    parts = [" ".join(part.split()) for part in re.split("[=≈()]", signs) if part.strip(" .:")]
    whole = [part for part in parts if not re.search(r"(?<!\d)0?[.,] ?\d ?\.\.[. ]*$", part)]
    if parts and not whole:
        raise UnreadableChance(ChanceFlaw.CUT_SHORT)
    chances = list(map(_one_chance, whole))
    if not chances:
        raise UnreadableChance(ChanceFlaw.UNREADABLE)
    values = list(map(value_of, chances))
    if max(values) - min(values) > TOLERANCE:
        raise UnreadableChance(ChanceFlaw.SEVERAL)
    return chances[0]


def read_count(typed: str, glossary: Glossary) -> int | None:
    """Return the one whole number that is typed, or None. Working such as `2 × 3 = 6` gives 6."""
    if len(typed) > LONGEST_CHANCE or "\0" in typed or re.search("[²³]", typed):
        return None
    signs = _in_signs(tidy(typed).replace("。", "."), glossary).lstrip(" :=").rstrip(" .!?")
    count = re.fullmatch(r"(?:\d+(?: *[-+x×*] *\d+)+ *= *)?(\d{1,6})(?:[.,]0)?", signs)
    return int(count[1]) if count else None


def _in_signs(text: str, glossary: Glossary) -> str:
    """Return text with the glossary's words replaced by what they stand for."""
    text = _spaced(text)
    meanings = {_spaced(words): meaning for words, meaning in glossary.items()}
    for words in sorted(filter(text.__contains__, meanings), key=len, reverse=True):
        meaning = f"\0{meanings[words]}" if meanings[words].isdigit() else meanings[words]
        # A script with no capitals may have no spaces between its words either.
        before, after = (f"(?<!{_LETTER})", f"(?!{_LETTER})") if words.islower() else ("", "")
        text = f" {meaning} ".join(re.split(before + re.escape(words) + after, text))
    return _SAID_NUMBERS.sub(_as_one_number, text)


def _spaced(text: str) -> str:
    """Return text with one space for each gap, apostrophe or hyphen beside a word."""
    return " ".join(re.sub(rf"['’]|(?<={_LETTER})-|-(?={_LETTER})", " ", text).split())


def _as_one_number(said: re.Match[str]) -> str:
    """Return numbers that were said in a row as the one that they make: 3, 10, 3 is 33."""
    first, *rest = numbers = list(map(int, re.findall(r"\d+", said[2])))
    if said[1]:
        return f".{''.join(map(str, numbers))} "
    made = [first]
    for number in rest:
        if 0 < made[-1] < 10 and number in (10, 20, 100):
            made[-1] *= number
        elif made[-1] % 10 == 0 and number < min(made[-1], 20):
            made[-1] += number
        else:
            made.append(number)
    return " ".join(map(str, made)) + " "


def _one_chance(text: str) -> str:
    for pattern, plain in _REWRITES.items():
        text = re.sub(pattern, plain, text)
    if re.fullmatch(r"\d+ ?: ?\d+|50 ?[/ -] ?50", text):
        raise UnreadableChance(ChanceFlaw.RATIO)
    if mixed := re.fullmatch(r"(\d+) (\d)/([1-9])%", text):
        text = f"{int(mixed[1]) + int(mixed[2]) / int(mixed[3]):.1f}%"
    if re.fullmatch(r"\d+/0+|[-−][\d./]+%?", text):
        raise UnreadableChance(ChanceFlaw.OUT_OF_RANGE)
    if not re.fullmatch(rf"\d+/\d+|{_NUMBER}%?", text, re.ASCII):
        raise UnreadableChance(ChanceFlaw.UNREADABLE)
    if re.fullmatch(_NUMBER, text) and (text.isdigit() or Fraction(text) > 1):
        if 0 < Fraction(text) < _LEAST_BARE_PERCENTAGE:
            raise UnreadableChance(ChanceFlaw.BARE_NUMBER)
        text += "%"
    if value_of(text) > 1:
        raise UnreadableChance(ChanceFlaw.OUT_OF_RANGE)
    return text
