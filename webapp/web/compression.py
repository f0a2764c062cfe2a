"""gzip by ISA-L. With zlib, packing a board's page costs more than playing its move."""

from flask import Flask, Response, request
from isal import igzip

_TEXT = ("text/html", "text/css", "text/csv", "image/svg+xml")
_SMALLEST = 500  # Bytes. Anything less goes in one packet as it is.


def init_app(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    is_whole_text = response.mimetype in _TEXT and "Content-Range" not in response.headers
    if is_whole_text and (response.content_length or 0) >= _SMALLEST:
        response.headers.add("Vary", "Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False  # A static file is small enough to read.
            response.set_data(igzip.compress(response.get_data(), compresslevel=1))
            response.content_encoding = "gzip"
    return response
