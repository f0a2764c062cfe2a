"""gzip by ISA-L. With zlib, packing a board's page costs more than playing its move."""

from functools import lru_cache, partial

from flask import Flask, Response, request
from isal import igzip_lib
from werkzeug.http import parse_accept_header

_TEXT = ("text/html", "text/css", "text/csv", "image/svg+xml")
_SMALLEST = 800  # Bytes. Anything less goes in one packet as it is.
_PARTIAL = 206

# Level 0 is its quickest, and still packs an Expert page into one round trip, in any language.
_gzip = partial(igzip_lib.compress, level=0, flag=igzip_lib.COMP_GZIP)


def init_app(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    is_long = (response.content_length or 0) >= _SMALLEST
    is_worth_it = is_long and response.mimetype in _TEXT and response.status_code != _PARTIAL
    if is_worth_it and _takes_gzip(request.headers.get("Accept-Encoding")):
        response.direct_passthrough = False  # A static file is small enough to read.
        response.set_data(_gzip(response.get_data()))
        response.headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(maxsize=16)
def _takes_gzip(header: str | None) -> bool:
    return bool(parse_accept_header(header)["gzip"])
