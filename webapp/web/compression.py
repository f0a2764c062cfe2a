"""Which pages stay uncompressed.

A compressed page shrinks when a stranger's text on it is like one of its secrets. So whoever can
see its size could guess the secret a letter at a time.
"""

import re

from flask import Flask, Response, after_this_request, request

from webapp.web.double_clicks import follows_a_press

# A board's own words, and numbers too short to be a guess at anything.
_OUR_OWN_QUERY = re.compile(rb"((pressed|n|round|seat|at|left|tip)(=[\d-]{1,9})?(&|$)){0,5}")


def init_app(app: Flask) -> None:
    app.before_request(_distrust_a_strangers_query)


def holds_a_secret() -> None:
    after_this_request(_leave_uncompressed)


def secret(text: str) -> str:
    """A filter for a code on a page that otherwise holds none."""
    holds_a_secret()
    return text


def _distrust_a_strangers_query() -> None:
    """Pages repeat their query in their links, beside the token that guards their forms."""
    is_from_here = (request.referrer or "").startswith(request.host_url) and follows_a_press()
    if not (is_from_here or _OUR_OWN_QUERY.fullmatch(request.query_string)):
        holds_a_secret()


def _leave_uncompressed(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.content_encoding = "identity"  # Proxies leave such a page alone too.
    return response
