"""Breaking text into lines for a terminal. `textwrap` takes every character for one column."""

from collections.abc import Iterator
from unicodedata import category, combining, east_asian_width

_OPENING = ("Ps", "Pi")


def wrapped(text: str, columns: int) -> str:
    return "\n".join(line for one in text.split("\n") for line in _lines(one, columns))


def _lines(paragraph: str, columns: int) -> Iterator[str]:
    line = ""
    for piece in _pieces(paragraph, columns):
        if line.strip() and _width((line + piece).rstrip(" ")) > columns:
            yield line.rstrip(" ")
            line = ""
        line += piece
    yield line


def _pieces(paragraph: str, columns: int) -> Iterator[str]:
    """Yield what must stay on one line. Only a piece that no line could hold is split further."""
    piece = ""
    for letter in paragraph:
        is_forced = _width(piece + letter) > columns - 2
        is_quoted = sum(map(piece.count, "“«「")) > sum(map(piece.count, "”»」"))  # A move to type.
        if piece and (is_forced or not is_quoted) and _may_break(piece[-1], letter, is_forced):
            yield piece
            piece = ""
        piece += letter
    yield piece


def _may_break(before: str, after: str, is_forced: bool) -> bool:
    """Return whether a line may end here. Where words have no spaces, it ends with a clause."""
    is_closing = category(after).startswith("P") and category(after) not in _OPENING
    if after == " " or category(before) in _OPENING or (is_closing and before != " "):
        return False
    ends_a_clause = _width(before) == 2 and category(before).startswith("P")
    return before == " " or ends_a_clause or (is_forced and _width(before + after) > 2)


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(one) in "WF") for one in text if not combining(one))
