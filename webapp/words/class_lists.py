"""The words of a school's register, which may be in any of the game's languages."""

import unicodedata
from collections.abc import Callable
from enum import Enum, auto
from functools import cache

import regex

from webapp.words.language import _, in_every_language


class Word(Enum):
    NAME = auto()
    GIVEN = auto()
    FAMILY = auto()
    NICKNAME = auto()
    PUPIL = auto()
    OTHER_HEADING = auto()
    TITLE = auto()
    FILLER = auto()
    SEX = auto()
    SUFFIX = auto()
    TEACHER = auto()
    SMALL = auto()
    UNKNOWN = auto()


_WORDS: dict[Word, Callable[[], str]] = {
    # Translators: never shown. Headings over whole names.
    Word.NAME: lambda: _("name names full display sortable"),
    # Translators: never shown. Headings over given names.
    Word.GIVEN: lambda: _("first given forename forenames fname"),
    # Translators: never shown. Headings over family names.
    Word.FAMILY: lambda: _("last family surname surnames lname"),
    # Translators: never shown. Headings over a name that is not the official one.
    Word.NICKNAME: lambda: _("preferred chosen known nickname middle"),
    # Translators: never shown. Words for a pupil.
    Word.PUPIL: lambda: _("pupil pupils student students learner learners child participant"),
    Word.OTHER_HEADING: lambda: _(
        # Translators: never shown. Headings over anything but a pupil's name.
        "id number code upn email mail address phone user login gender sex date dob age year grade "
        "form group section house seat status parent guardian mother father contact teacher tutor "
        "course notes list page"
    ),
    # Translators: never shown. Words of a title or a total. A dot is any Chinese character.
    Word.TITLE: lambda: _(
        "class register roster school academy term report total totals average printed generated"
    ),
    # Translators: never shown. A row that has only these words is not a pupil.
    Word.FILLER: lambda: _("points possible test mean median count boys girls"),
    # Translators: never shown. What a column of sexes holds.
    Word.SEX: lambda: _("f m male female boy girl"),
    # Translators: never shown. What may follow a name after a comma.
    Word.SUFFIX: lambda: _("jr sr jnr snr junior ii iii iv"),
    # Translators: never shown. What goes with a teacher's name, and with no pupil's.
    Word.TEACHER: lambda: _("mr mrs ms miss mx dr"),
    # Translators: never shown. Small words that headings and titles may have.
    Word.SMALL: lambda: _("of the and as s e no legal"),
}


def meanings(text: str) -> set[Word]:
    """Return what the words of a cell mean. They may be joined: "givenName", "firstname"."""
    known, found = _known(), set()
    for word in regex.findall(r"\p{Han}+|[^\P{L}\p{Han}]+", unaccented(text)):
        if word in known:
            found.add(known[word])
        elif joined := _joined().fullmatch(word):
            found.update(known[part] for part in joined.captures(1))
        else:
            found.add(Word.UNKNOWN)
            if regex.match(r"\p{Han}", word):  # With no spaces, these may be anywhere.
                found.update(one for one in (Word.TITLE, Word.TEACHER) if _any(one).search(word))
    return found


def unaccented(text: str) -> str:
    return regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", text)).casefold()


@cache
def _known() -> dict[str, Word]:
    return {
        word: meaning
        for meaning, message in _WORDS.items()
        for word in unaccented(" ".join(in_every_language(message))).split()
    }


@cache
def _joined() -> regex.Pattern[str]:
    too_short = (Word.SEX, Word.SUFFIX, Word.TEACHER, Word.SMALL)  # They would spell real names.
    parts = [word for word, meaning in _known().items() if meaning not in too_short]
    return regex.compile(r"(\L<parts>){2,4}", parts=parts)


@cache
def _any(wanted: Word) -> regex.Pattern[str]:
    words = (word for word, meaning in _known().items() if meaning is wanted)
    return regex.compile("|".join(regex.escape(word).replace(r"\.", ".") for word in words))
