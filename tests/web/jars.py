"""A browser's cookies, carried from one server to another."""

from copy import copy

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
    return {cookie.key: cookie.value for cookie in visitor.client._cookies.values()}
