"""Choosing each request's language: from the switch, or else from the browser."""

from flask import Flask, current_app, redirect, request, url_for
from werkzeug import Response

from webapp.web.addresses import can_be_revisited, this_page
from webapp.words.language import LANGUAGES, _, closest_language, ngettext, speak, spoken_language

# A cookie of its own, because a link must never write the session.
_COOKIE = "minesweeper-language"


def init_app(app: Flask) -> None:
    app.before_request(_choose_language)
    app.jinja_env.globals.update(
        _=_, ngettext=ngettext, language=spoken_language, language_links=_language_links
    )


def _language_links() -> list[tuple[str, str, str]]:
    page = this_page(language=None) if can_be_revisited() else url_for("solo.menu")
    joiner = "&" if "?" in page else "?"
    return [(code, name, f"{page}{joiner}language={code}") for code, name in LANGUAGES.items()]


def _choose_language() -> Response | None:
    chosen = request.cookies.get(_COOKIE, "")
    wishes = (wish for wish, quality in request.accept_languages if quality)
    speak(chosen if chosen in LANGUAGES else closest_language(wishes))
    if request.method == "GET" and request.endpoint and request.args.get("language") in LANGUAGES:
        return _switch_to(request.args["language"])
    return None


def _switch_to(language: str) -> Response:
    response = redirect(this_page(language=None), 303)
    response.set_cookie(
        _COOKIE,
        language,
        max_age=current_app.permanent_session_lifetime,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
