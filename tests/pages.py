"""A visitor who reads pages and presses their buttons, as a browser with no script does."""

import re
from collections import defaultdict
from functools import cached_property
from urllib.parse import urljoin, urlsplit

import requests
from bs4 import BeautifulSoup
from bs4.element import AttributeDict
from werkzeug.datastructures import MultiDict

from tests.controls import Controls
from tests.drawing import position_of
from webapp.solver.budget import Budget
from webapp.solver.odds import odds_of

COOKIE = "minesweeper"  # As the releases named it. Today's name adds the key's number.
GRAPHICAL = {"Upgrade-Insecure-Requests": "1"}


class Page:
    def __init__(self, url, status, headers, content):
        self.url = url
        self.status = status
        self.headers = headers
        self.content = content
        self._tables = {}

    @property
    def _html(self):
        return self.content.decode() if isinstance(self.content, bytes) else self.content

    @cached_property
    def soup(self):
        return BeautifulSoup(
            self._html, "lxml", multi_valued_attributes=None, attribute_dict_class=AttributeDict
        )

    @cached_property
    def controls(self):
        return Controls(self._html)

    @cached_property
    def _by_id(self):
        tags = defaultdict(list)
        for tag in self.soup.descendants:
            if tag.name and "id" in tag.attrs:
                tags[tag["id"]].append(tag)
        return tags

    def _select(self, selector, limit=0):
        # Looking for a bare id is far quicker without a selector.
        is_id = re.fullmatch(r"#[\w-]+", selector)
        return self._by_id[selector[1:]] if is_id else self.soup.select(selector, limit=limit)

    def one(self, selector):
        found = self._select(selector)
        assert len(found) == 1, f"{len(found)} of {selector} in: {self.soup.main.get_text(' ')}"
        return found[0]

    def has(self, selector):
        return bool(self._select(selector, limit=1))

    def text(self, selector="main"):
        return words_in(self.one(selector))

    def texts(self, selector):
        return [words_in(element) for element in self._select(selector)]

    def link(self, selector):
        return urljoin(self.url, self.controls.one(selector).attrib["href"])

    def fields(self, form):
        return self.controls.sent_by(form)[1]

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def state(self):
        return self.one("#board, #result")["data-status"]

    @cached_property
    def picture(self):
        return self.picture_of("#board")

    def picture_of(self, table):
        return ["".join(map(glyph_in, cells)) for cells in self._rows(table)]

    def _rows(self, table):
        if table not in self._tables:
            found = self._select(table, limit=1)
            rows = _children(found[0].tbody, "tr") if found else []
            self._tables[table] = [_children(row, "td") for row in rows]
        return self._tables[table]

    def cell(self, row, column):
        return self._rows("table.board")[row - 1][column - 1]

    def showing(self, glyph):
        return [
            (row, column)
            for row, glyphs in enumerate(self.picture, start=1)
            for column, shown in enumerate(glyphs, start=1)
            if shown == glyph
        ]

    def marked(self, attribute, table="table.board"):
        """The value of an attribute, by the row and column of each cell that has it."""
        return {
            (row, column): cell[attribute]
            for row, cells in enumerate(self._rows(table), start=1)
            for column, cell in enumerate(cells, start=1)
            if cell.has_attr(attribute)
        }

    def certain(self):
        """The hidden cells that are safe, and those that are mines, from what the page shows."""
        return certain(self.picture, int(self.text("#mines-left")))


def _children(element, name):
    return [child for child in element.contents if child.name == name]


def words_in(element):
    return " ".join(element.get_text().split())


def glyph_in(cell):
    shown = cell.contents[0]
    return shown["value"] if shown.name == "input" else shown.get_text()


def certain(picture, mines_left):
    view = " ".join(picture)
    position = position_of(view, mines_left + view.count("F") + view.count("X"))
    odds, grid = odds_of(position, Budget()), position.size.grid
    hidden = position.showing("#")
    return list(grid.cells(odds.safe & hidden)), list(grid.cells(odds.mines & hidden))


class Visitor:
    """Every action leads to a page, which it returns and stays on."""

    page = None

    def send(self, method, url, fields=None):
        raise NotImplementedError

    def get(self, url):
        self.page = self.send("GET", url)
        return self.page

    def reload(self):
        return self.get(self.page.url)

    def post(self, url, **fields):
        """Post fields that the page does not offer, with its CSRF token."""
        token = self.page.soup.select_one("[name=csrf_token]")["value"]
        self.page = self.send("POST", url, {"csrf_token": token, **fields})
        return self.page

    def press(self, selector, on=None, **fields):
        """Follow a link, press a button or send a form: on this page, or `on` an older one."""
        page = on or self.page
        if page.controls.one(selector).tag == "a":
            return self.get(page.link(selector))
        action, sent = page.controls.sent_by(selector)
        sent = {name: value for name, value in (sent | fields).items() if value is not None}
        self.page = self.send("POST", urljoin(page.url, action), sent)
        return self.page

    def start(self, level="beginner", **fields):
        self.get("")
        page = self.press("#new-game", level=level, **fields)
        return self.press("#make-room") if page.status == 409 and page.has("#make-room") else page

    def click(self, row, column, on=None, tool="open"):
        return self.press(f'#board [name="{row}-{column}"]', on, tool=tool)

    def flag(self, row, column, on=None):
        return self.click(row, column, on, tool="flag")

    def save(self, *on, off=(), page=None, **fields):
        """Send instant flags as a graphical browser does, which stays on its page."""
        page = page or self.page
        answer = self.press("#typed-move", page, save="", **ticks(*on, off=off), **fields)
        assert answer.status == 204
        self.page = page

    def type(self, line, on=None):
        return self.press("#typed-move", on, move=line)

    def win(self):
        while self.page.has("#board[data-status=playing]"):
            safe, _ = self.page.certain()
            if len(self.page.picture) < 9:
                self.click(*safe[0])
            else:  # A press for each cell would take seconds.
                self.type("; ".join("{} {}".format(*at) for at in safe[:20]))
        return self.page

    def hit_a_mine(self):
        while not (mines := self.page.certain()[1]):
            self.click(*self.page.certain()[0][0])
        return self.click(*mines[0])

    def open_room(self, **fields):
        self.get("rooms/new")
        page = self.press("#new-room", **fields)
        opened = re.search(r"/rooms/(\w+)/host", page.url)  # This spares parsing the page.
        assert opened, page.text()
        return opened[1]

    def join(self, code, name=""):
        self.get("join")
        return self.press("#join", code=code, name=name)


def ticks(*on, off=()):
    """The fields for instant flags that were planted or lifted, on cells such as "3-4"."""
    return {f"f0-{at}": "on" for at in on} | {f"f0-{at}": "off" for at in off}


class AppVisitor(Visitor):
    """It visits an app in this process."""

    def __init__(self, app, home="http://localhost/", headers=None):
        self.client = app.test_client()
        self.home = home
        self.headers = headers or {}

    def send(self, method, url, fields=None):
        url = urljoin(self.home, url)
        data = MultiDict(fields) if fields else None
        reply = self.client.open(url, method=method, data=data, headers=self.headers)
        # The test client takes cookies that a browser would drop.
        assert all(len(cookie) <= 4093 for cookie in reply.headers.getlist("Set-Cookie"))
        if reply.status_code == 303:
            return self.send("GET", urljoin(url, reply.location))
        is_a_page = 204 != reply.status_code < 400
        shows_her_list = "pupils" in (fields or {})  # Which no address may hold.
        assert method == "GET" or shows_her_list or not is_a_page, "a change must end in a 303"
        return Page(url, reply.status_code, reply.headers, reply.data)

    @property
    def cookie(self):
        return (self.client.get_cookie(self.cookie_name) or self.client.get_cookie(COOKIE)).value

    @cookie.setter
    def cookie(self, value):
        self.client.delete_cookie(self.cookie_name)
        self.client.set_cookie(COOKIE, value)

    @property
    def cookie_name(self):
        return self.client.application.config["SESSION_COOKIE_NAME"]


class WebVisitor(Visitor):
    """It visits a running server."""

    def __init__(self, home):
        self.session = requests.Session()
        self.session.trust_env = False
        self.home = home

    def send(self, method, url, fields=None):
        reply = self.session.request(method, urljoin(self.home, url), data=fields, timeout=30)
        return Page(reply.url, reply.status_code, reply.headers, reply.content)

    @property
    def cookie(self):
        return self.session.cookies[self.cookie_name]

    @property
    def cookie_name(self):
        names = (cookie.name for cookie in self.session.cookies)
        return next(name for name in names if re.fullmatch(rf"{COOKIE}-\d+", name))

    def cookies_for(self, url):
        path = urlsplit(url).path
        return {one.name: one.value for one in self.session.cookies if path.startswith(one.path)}
