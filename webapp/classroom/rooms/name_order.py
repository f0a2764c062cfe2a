"""The order in which people sort names."""

import regex

from webapp.words.class_lists import unaccented

# Letters that Unicode does not take apart into a plain letter and an accent.
_SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


def sorting_key(name: str) -> list[tuple[int, int, bytes]]:
    """Go word by word, ignoring accents and capitals, with "Pupil 2" before "Pupil 10"."""
    plain = regex.sub("['’]", "", unaccented(name).translate(_SPELLED_OUT))
    return [_place(part) for part in regex.findall(r"\d+|\p{Han}|[^\P{L}\p{Han}]+", plain)]


def _place(part: str) -> tuple[int, int, bytes]:
    if part.isdecimal():
        return 0, int(part), b""
    # Chinese names go by their strokes, as Big5 does: its common characters, and then its rare.
    if regex.match(r"\p{Han}", part) and (code := part.encode("big5", "ignore")):
        return 2, 0, code
    return 1 if part.isascii() else 3, 0, part.encode()
