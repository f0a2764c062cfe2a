"""Pupils who play through the pages, and cost little to run beside the server that they load."""

import gzip
import re

import lxml.html

from tests.pages import WebVisitor, certain
from tests.wire import Wire

_GLYPH = re.compile(r'<td[^>]*>(?:<input[^>]*? value="(.)"|(?:<[^>]+>)*([^<]))')


class Pupil:
    """One who has joined a round. Only `move` is timed, and `think` comes before each."""

    def __init__(self, home, code):
        visitor = WebVisitor(home)
        visitor.get("join")
        visitor.session.close()
        self.wire, self.moves = Wire(visitor, "#join"), []
        joined = self.wire.post({"code": code})
        assert joined.status == 303, joined.status
        self.address = joined.getheader("Location")
        self.reload()
        page = self.parsed()
        # Each thing in the page that follows the lesson: its address, the seconds until it first
        # asks, and those between its requests. A new page starts with the browser's own copy.
        self.followers = [
            *((url, 4, 3) for url in page.xpath("//iframe[@class='news']/@src")),
            *((url, 6, 6) for url in page.xpath("//object[@class='veil']/@data")),
        ]
        assert self.followers, "nothing follows the lesson"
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

    def __init__(self, home, code):
        super().__init__(home, code)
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
