"""gzip by ISA-L. With zlib, packing a board's page costs more than playing its move."""

from functools import lru_cache

from flask import Flask, Response, request
from isal import isal_zlib
from werkzeug.http import parse_accept_header

_TEXT = ("text/html", "text/css", "text/csv", "image/svg+xml")
_SMALLEST = 800  # Bytes. Anything less goes in one packet as it is.
_PARTIAL = 206
_GZIP = 16 + isal_zlib.MAX_WBITS  # As zlib asks for a gzip header.


def init_app(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    is_long = (response.content_length or 0) >= _SMALLEST
    if is_long and response.mimetype in _TEXT and response.status_code != _PARTIAL:
        response.headers.add("Vary", "Accept-Encoding")
        if _takes_gzip(request.headers.get("Accept-Encoding")):
            response.direct_passthrough = False  # A static file is small enough to read.
            response.set_data(isal_zlib.compress(response.get_data(), level=1, wbits=_GZIP))
            response.headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(maxsize=16)
def _takes_gzip(header: str | None) -> bool:
    return bool(parse_accept_header(header)["gzip"])
