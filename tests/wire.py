"""A player that costs little to run, so that load and timings measure the server."""

from functools import lru_cache
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from tests.pages import GRAPHICAL


class Wire:
    """It carries on from a visitor's page, on one kept-alive connection."""

    def __init__(self, visitor, form="#moves, .moves"):
        url = urlsplit(visitor.page.url)
        self.cookies = visitor.cookies_for(visitor.page.url)
        self.headers = {"Accept-Encoding": "gzip", "Accept-Language": "en-GB"} | GRAPHICAL
        self.connection = HTTPConnection(url.hostname, url.port, timeout=30)
        self.action, self.fields = visitor.page.controls.sent_by(form)

    def send(self, method, path, fields=None):
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items())), **self.headers}
        if fields:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        try:
            self.connection.request(method, path, fields and _body(fields), headers)
            reply = self.connection.getresponse()
            reply.content = reply.read()
        except Exception:
            self.connection.close()
            raise
        for cookie in reply.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return reply

    def get(self, path):
        page = self.send("GET", path)
        assert page.status == 200, page.status
        return page

    def post(self, fields):
        return self.send("POST", self.action, self.fields | fields)

    def move(self, fields):
        """POST, 303, GET. The reply is the page."""
        posted = self.post(fields)
        assert posted.status == 303, posted.status
        assert "refused" not in posted.getheader("Location"), "refused"
        return self.get(posted.getheader("Location"))


def _body(fields):
    return b"&".join(_field(n, v if isinstance(v, str) else tuple(v)) for n, v in fields.items())


@lru_cache(maxsize=4096)
def _field(name, values):
    return urlencode({name: values}, doseq=True).encode()


def flagging(cell, seen="#"):
    """The fields of a press with the Flag tool."""
    return {"tool": "flag", "{}-{}".format(*cell): seen}
