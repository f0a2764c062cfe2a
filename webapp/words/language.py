"""The language being spoken, and translation into it.

Messages are plain text with `{named}` gaps. Templates escape the result like any other text, so
neither a translation nor a player's name can become markup.
"""

from collections.abc import Iterable
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "fr": "Français", "zh_Hant": "繁體中文"}
SOURCE_LANGUAGE = "en"
TRANSLATIONS = Path(__file__).parent.parent / "translations"

_spoken = ContextVar("language", default=SOURCE_LANGUAGE)
_BY_FIRST_SUBTAG = {language.partition("_")[0]: language for language in LANGUAGES}


def speak(language: str) -> None:
    _spoken.set(language)


def spoken_language() -> str:
    return _spoken.get()


def closest_language(wishes: Iterable[str]) -> str:
    """The first wish that we can meet, whatever its region: fr-CA gets French.

    Werkzeug's `best_match` prefers an exact match lower in the list, and would answer English.
    """
    subtags = (wish.lower().replace("_", "-").partition("-")[0] for wish in wishes)
    return next(filter(None, map(_BY_FIRST_SUBTAG.get, subtags)), SOURCE_LANGUAGE)


def _(message: str, **values: object) -> str:
    return _catalog(_spoken.get()).gettext(message).format_map(values)


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    return _catalog(_spoken.get()).ngettext(singular, plural, n).format(n=n, **values)


def sentences(*parts: str) -> str:
    """Join sentences. Chinese full stops bring their own space."""
    return " ".join(filter(None, parts)).replace("。 ", "。")


@cache
def _catalog(language: str) -> NullTranslations:
    """Compiled in memory, so that no build step can be forgotten."""
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    compiled = BytesIO()
    with (TRANSLATIONS / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
