"""Choosing each request's language: from the switch, or else from the browser."""

from functools import cache, lru_cache

from flask import Flask, redirect, request, url_for
from markupsafe import Markup, escape
from werkzeug import Response
from werkzeug.http import parse_accept_header

from webapp.web.addresses import can_be_revisited, this_page
from webapp.web.preferences import choose, chosen
from webapp.words.language import (
    LANGUAGES,
    _,
    about,
    closest_language,
    ngettext,
    speak,
    spoken_language,
)

LANGUAGE = "language"  # The preference.


def init_app(app: Flask) -> None:
    app.before_request(_choose_language)
    app.jinja_env.globals.update(
        _=_,
        ngettext=ngettext,
        spoken=lambda: about(spoken_language()),
        language_links=_language_links,
    )


def _language_links() -> list[tuple[str, str, str, str]]:
    page = this_page(language=None) if can_be_revisited() else url_for("solo.menu")
    joiner = "&" if "?" in page else "?"
    return [
        (code, about(code).tag, _name(code), f"{page}{joiner}language={code}") for code in LANGUAGES
    ]


@cache
def _name(language: str) -> Markup:
    """One wide character would make Python widen, and then encode, the whole of an English page."""
    return Markup(escape(about(language).name).encode("ascii", "xmlcharrefreplace").decode())


def _choose_language() -> Response | None:
    choice = chosen(LANGUAGE)
    speak(choice if choice in LANGUAGES else _wished_in(request.headers.get("Accept-Language")))
    if request.method == "GET" and request.endpoint and request.args.get("language") in LANGUAGES:
        return choose(LANGUAGE, request.args["language"], redirect(this_page(language=None), 303))
    return None


@lru_cache(maxsize=64)
def _wished_in(header: str | None) -> str:
    return closest_language(wish for wish, quality in parse_accept_header(header) if quality)
