"""Small choices, each in a plain cookie of its own, because a link must never write the session."""

from datetime import timedelta

from flask import request
from werkzeug import Response

from webapp.web import cookies


def chosen(preference: str) -> str:
    return cookies.text_in(preference)


def choose(preference: str, value: str, response: Response) -> Response:
    return cookies.keep(response, preference, value, request.script_root or "/")


def choose_here(preference: str, value: str, response: Response) -> Response:
    """For this address alone, and for about a lesson, since the device may be shared."""
    here = request.script_root + request.path
    return cookies.keep(response, preference, value, here, timedelta(hours=1))
