"""Choosing each request's language: from the switch, or else from the browser."""

from functools import partial

from flask import Flask, redirect, request, url_for
from werkzeug import Response

from webapp.web import cookies
from webapp.web.addresses import can_be_revisited, this_page
from webapp.words.language import (
    LANGUAGES,
    Language,
    _,
    about,
    closest_language,
    ngettext,
    speak,
    spoken_language,
)


def init_app(app: Flask) -> None:
    app.before_request(_choose_language)
    app.jinja_env.globals.update(
        _=_,
        ngettext=ngettext,
        spoken=lambda: about(spoken_language()),
        language_links=_language_links,
    )


def _language_links() -> list[tuple[str, Language, str]]:
    """Return each language's code, its description, and the address of this page in it."""
    page = this_page if can_be_revisited() else partial(url_for, "solo.menu")
    return [(code, about(code), page(language=code)) for code in LANGUAGES]


def _choose_language() -> Response | None:
    choice = cookies.LANGUAGE.read() or ""
    speak(choice if choice in LANGUAGES else _browsers_language())
    if request.method == "GET" and request.endpoint and request.args.get("language") in LANGUAGES:
        return cookies.LANGUAGE.write(
            request.args["language"], redirect(this_page(language=None), 303)
        )
    return None


def _browsers_language() -> str:
    return closest_language(wish for wish, quality in request.accept_languages if quality)
