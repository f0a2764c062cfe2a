"""A request's body is used whole or not at all."""

from io import BytesIO
from typing import IO

from flask import Request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_input_stream

# The largest form is a 50×50 board with every flag lifted: 32 KB, and a typed line.
MOST_BYTES = 40 * 1024


class WholeRequest(Request):
    """Under gunicorn, Werkzeug would parse the start of a body that is cut short, or that is
    chunked and too large. `f 1 25` would then flag row 1, column 2.
    """

    @property
    def want_form_data_parsed(self) -> bool:
        # A GET may carry a form too, and no CSRF check would have seen it.
        return self.method == "POST" and super().want_form_data_parsed

    @cached_property
    def stream(self) -> IO[bytes]:
        limit, promised = self.max_content_length or MOST_BYTES, self.content_length or 0
        if promised > limit:
            raise RequestEntityTooLarge
        try:
            body = get_input_stream(self.environ, max_content_length=limit + 1).read()
        except Exception as error:  # gunicorn has exceptions of its own for a broken chunk.
            raise ClientDisconnected from error
        if len(body) > limit:
            raise RequestEntityTooLarge
        if len(body) < promised:
            raise ClientDisconnected
        return BytesIO(body)
