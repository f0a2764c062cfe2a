"""A request's body is used whole or not at all."""

from flask import Flask, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

# The largest form is a 50×50 board with every flag lifted: 32 KB, and a typed line.
MOST_BYTES = 40 * 1024
# Any photo that a phone takes. Up to here, the servers let the game refuse it in its own words.
LARGEST_UPLOAD = 128 * 1024 * 1024
_MOST_IN_MEMORY = 1024 * 1024


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.before_request(_read_whole_body)


def is_upload() -> bool:
    return request.mimetype == "multipart/form-data"


def _read_whole_body() -> None:
    """Refuse a body that was cut short or is too large, before anything parses it as a form.

    Under gunicorn, Werkzeug would parse as much as arrived, or as much as fits the limit. The
    move `f 1 25` could then flag row 1, column 2.
    """
    limit, promised = request.max_content_length or MOST_BYTES, request.content_length or 0
    if promised > limit:
        if is_upload() and promised <= LARGEST_UPLOAD:
            _discard_body()
        raise RequestEntityTooLarge
    if is_upload() and promised > _MOST_IN_MEMORY:
        return  # Werkzeug puts it in a file, and reads no form that lacks its last boundary.
    # A chunked body promises no length, so only reading one more byte shows that it is too large.
    request.max_content_length = limit + 1
    try:
        # Only a POST's body is kept for `request.form`, since a GET has no CSRF check.
        body = request.get_data(cache=request.method == "POST")
    except Exception as error:  # gunicorn has exceptions of its own for a broken chunk.
        raise ClientDisconnected from error
    if len(body) > limit:
        raise RequestEntityTooLarge
    if len(body) < promised:
        raise ClientDisconnected


def _discard_body() -> None:
    """A browser reads no answer until it has sent its file, and gunicorn would hang up on it."""
    request.max_content_length = LARGEST_UPLOAD + 1
    while request.stream.read(MOST_BYTES):
        continue
