"""A browser's cookies, carried from one server to another."""

import json
from copy import copy

from werkzeug import Client, Request, Response

from tests.pages import AppVisitor

OLD, NEW = "the-key-that-was-used-before", "the-key-that-is-used-from-now-on"
DAY = 24 * 60 * 60


def at(app, visitor, home="http://localhost/"):
    """The same browser, on the same page, at another server."""
    there = AppVisitor(app, home)
    there.client, there.page = copy(visitor.client), visitor.page  # A copy shares the cookies.
    there.client.application = app
    return there


def jar(visitor):
    """The cookies that it would send to the page that it is on."""
    echo = Request.application(lambda request: Response(json.dumps(request.cookies.to_dict())))
    client = copy(visitor.client)
    client.application = echo
    return json.loads(Client.open(client, visitor.page.url if visitor.page else "/").data)
