"""Pupils who play through the pages, and cost little to run beside the server that they load."""

import gzip
import re
from typing import NamedTuple

import lxml.html

from tests.pages import WebVisitor, certain
from tests.wire import Wire

_GLYPH = re.compile(r'<td[^>]*>(?:<input[^>]*? value="(.)"|(?:<[^>]+>)*([^<]))')


class Seat(NamedTuple):
    wire: Wire
    address: str


def join(home, code):
    visitor = WebVisitor(home)
    visitor.get("join")
    visitor.session.close()
    wire = Wire(visitor, "#join")
    joined = wire.post({"code": code})
    assert joined.status == 303, joined.status
    wire.connection.close()
    return Seat(wire, joined.getheader("Location"))


class Pupil:
    """One on the page that their seat now shows. Only `move` is timed, after each `think`."""

    every = None  # Seconds between moves, if they are regular.

    def __init__(self, seat):
        self.seat, self.moves = seat, []
        self.wire, self.address = seat
        self.reload()
        page = self.parsed()
        # Each thing in the page that follows the lesson: its address, the seconds until it first
        # asks, and those between its requests. A new page starts with the browser's own copy.
        self.followers = [
            *((url, 4, 3) for url in page.xpath("//iframe[@class='news']/@src")),
            *((url, 6, 6) for url in page.xpath("//object[@class='veil']/@data")),
            *((url, 0, 2) for url in page.xpath("//object[contains(@data, '/live')]/@data")),
        ]
        if refresh := page.xpath("string(//meta[@http-equiv='refresh']/@content)"):
            self.every = int(refresh)
        assert self.followers or self.every, "nothing follows the lesson"
        self.wire.connection.close()  # Or it might time out before the lesson begins.

    def reload(self):
        self.reply = self.wire.get(self.address)

    @property
    def html(self):
        is_packed = self.reply.getheader("Content-Encoding") == "gzip"
        return (gzip.decompress(self.reply.content) if is_packed else self.reply.content).decode()

    def parsed(self):
        return lxml.html.fromstring(self.html)


class Racer(Pupil):
    """It opens a cell that is proven safe at every move."""

    def __init__(self, seat):
        super().__init__(seat)
        page = self.parsed()
        form = page.get_element_by_id("typed-move")
        self.wire.action, self.wire.fields = form.action, dict(form.form_values())
        self._mines = int(page.get_element_by_id("mines-left").text_content())
        self._columns = len(page.xpath("//*[@id='board']/tbody/tr[1]/td"))
        self._safe = []

    def think(self):
        picture = self._picture()
        self._safe = _still_hidden(self._safe, picture) or certain(picture, self._mines)[0]

    def move(self):
        self.reply = self.wire.move({"tool": "open", "{}-{}".format(*self._safe[0]): "#"})
        self.moves.append(self._safe[0])

    def go_out(self):
        """Play on until a mine is proven, and open it."""
        self.reload()
        while not (mines := certain(self._picture(), self._mines)[1]):
            self.think()
            self.move()
        self._safe = mines
        self.move()
        self.wire.connection.close()

    def moves_lost(self):
        self.reload()
        return len(_still_hidden(self.moves, self._picture()))

    def _picture(self):
        # Parsing the whole page would cost about as much as the server spends on the move.
        board = self.html.partition('id="board"')[2].partition("</table>")[0].partition("<tbody")[2]
        rows = ["".join(map("".join, _GLYPH.findall(row))) for row in board.split("<tr")[1:]]
        assert {len(row) for row in rows} == {self._columns}, "the board cannot be read"
        return rows


def _still_hidden(cells, picture):
    return [(row, column) for row, column in cells if picture[row - 1][column - 1] == "#"]


class Puzzler(Pupil):
    """It ticks the first cell. A move is the answer, its explanation and the next puzzle."""

    def think(self):
        form = self.parsed().get_element_by_id("puzzle")
        self.wire.action, self.wire.fields = form.action, dict(form.form_values())
        self._cell = form.xpath("string(.//*[@name='cell']/@value)")

    def move(self):
        self.wire.move({"cell": self._cell})
        self.moves.append(self._cell)
        self.reload()

    def moves_lost(self):
        self.reload()
        puzzle_number = int(re.search(r"\d+", self.parsed().find(".//h1").text_content())[0])
        return len(self.moves) - (puzzle_number - 1)


class Waiter(Pupil):
    """Its page refreshes itself, and each refresh counts as a move."""

    def __init__(self, seat, showing):
        super().__init__(seat)
        self._showing = f'id="{showing}"'
        assert self._showing in self.html, f"the page is not the {showing}"

    def think(self):
        pass

    def move(self):
        self.reload()

    def moves_lost(self):
        self.reload()
        return int(self._showing not in self.html)


class Voter(Puzzler):
    """It answers the debrief's question, and then waits on a page that refreshes itself."""

    def __init__(self, seat):
        super().__init__(seat)
        self.every, self.followers = 3, []

    def think(self):
        if not self.moves:
            super().think()

    def move(self):
        if self.moves:
            self.reload()
        else:
            self.wire.move({"cell": self._cell})
            self.moves.append(self._cell)

    def moves_lost(self):
        self.reload()
        return int(bool(self.moves) and "Your answer is in" not in self.html)
