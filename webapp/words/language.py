"""The language being spoken, and translation into it. Each language is one .po file.

Messages are plain text with `{named}` gaps. Templates escape the result like any other text, so
neither a translation nor a player's name can become markup.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCE_LANGUAGE = "en"
TRANSLATIONS = Path(__file__).parent.parent / "translations"
LANGUAGES = (SOURCE_LANGUAGE, *sorted(path.stem for path in TRANSLATIONS.glob("*.po")))

_spoken = ContextVar("language", default=SOURCE_LANGUAGE)


class Language(NamedTuple):
    tag: str  # As HTML writes it.
    name: str  # In its own words.
    direction: str
    locale: Locale  # For numbers, dates and lists.


def speak(language: str) -> None:
    _spoken.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def spoken_language() -> str:
    return _spoken.get()


def spoken_locale() -> Locale:
    return about(_spoken.get()).locale


@cache  # Saves about 0.3 ms a page.
def about(language: str) -> Language:
    """Return a language's tag, name, direction and locale."""
    tag = language.replace("_", "-")
    try:
        locale = Locale.parse(language)
    except UnknownLocaleError:
        with speaking(language):
            # Translators: your language's own name, and "rtl" if it is written right to left.
            return Language(tag, _("English"), _("ltr"), Locale(SOURCE_LANGUAGE))
    name = locale.languages.get(language) or locale.display_name or tag
    return Language(tag, name[:1].upper() + name[1:], locale.text_direction, locale)


def closest_language(wishes: Iterable[str]) -> str:
    """Return our language for the first wish that we can meet, in its script and region if we can.

    Werkzeug's `best_match` prefers an exact match lower in the list, so fr-CA would get English.
    """
    for wish in wishes:
        with suppress(ValueError):
            language, script, region = _in_full(wish)
            misfits = {
                ours: (full[1] != script, full[2] != region)
                for ours in LANGUAGES
                if (full := _in_full(ours))[0] == language
            }
            if misfits:
                return min(misfits, key=misfits.__getitem__)
    return SOURCE_LANGUAGE


def _(message: str, **values: object) -> str:
    return translated(message).format_map(values)


def translated(text: str) -> str:
    """Return the translation of a text that has no gaps, such as a lesson's."""
    return _catalog(_spoken.get()).gettext(text)


def in_every_language(message: Callable[[], str]) -> list[str]:
    """Return a message in each language, for reading what anyone may have typed."""
    said = []
    for language in LANGUAGES:
        with speaking(language):
            said.append(message())
    return said


def ngettext(singular: str, plural: str, n: int, **values: object) -> str:
    return _catalog(_spoken.get()).ngettext(singular, plural, n).format(n=n, **values)


def sentences(*parts: str) -> str:
    """Join sentences. Chinese full stops bring their own space."""
    return " ".join(filter(None, parts)).replace("。 ", "。")


@lru_cache(maxsize=256)  # Saves about 0.1 ms a request.
def _in_full(tag: str) -> tuple[str, str | None, str | None]:
    """Return a tag's language, script and region, guessing the likeliest for any it leaves out."""
    language, region, script, *_rest = parse_locale(tag.replace("-", "_"))
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{region}") or likely.get(language, language)
    _language, usual_region, usual_script, *_rest = parse_locale(usual)
    return language, script or usual_script, region or usual_region


@cache  # Saves about 25 ms for each message.
def _catalog(language: str) -> NullTranslations:
    """Return a language's translations, compiled in memory so that there is no build step."""
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    compiled = BytesIO()
    with (TRANSLATIONS / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=language))
    compiled.seek(0)
    return GNUTranslations(compiled)
