from io import BytesIO

import pytest
from flask import Flask, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from webapp.web import body_limits
from webapp.web.body_limits import MOST_BYTES

CHUNKED = {"HTTP_TRANSFER_ENCODING": "chunked"}


@pytest.fixture
def app():
    app = Flask(__name__)
    body_limits.init_app(app)
    return app


def posting(app, stream, **environ):
    """As gunicorn hands it over."""
    environ |= {"wsgi.input": stream, "wsgi.input_terminated": True}
    return app.test_request_context(method="POST", environ_overrides=environ)


@pytest.mark.parametrize("framing", [CHUNKED, {"CONTENT_LENGTH": str(MOST_BYTES + 1)}])
def test_a_route_may_raise_its_own_limit(app, framing):
    body = b"x" * (MOST_BYTES + 1)
    with posting(app, BytesIO(body), **framing), pytest.raises(RequestEntityTooLarge):
        app.preprocess_request()
    with posting(app, BytesIO(body), **framing):
        request.max_content_length = len(body)
        app.preprocess_request()
        assert request.get_data() == body


def test_a_body_shorter_than_promised_is_refused(app):
    with posting(app, BytesIO(b"f 1 2"), CONTENT_LENGTH="6"), pytest.raises(ClientDisconnected):
        app.preprocess_request()


@pytest.mark.parametrize(("method", "fields"), [("POST", ["lock"]), ("GET", []), ("HEAD", [])])
def test_only_a_post_has_a_form(app, method, fields):
    with app.test_request_context(method=method, data={"lock": "on"}):
        app.preprocess_request()
        assert list(request.form) == fields
