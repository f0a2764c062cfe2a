"""A Minesweeper player. Copy it, and make `choose` cleverer.

Solo:   python bot.py http://127.0.0.1:8000/
A race: python bot.py http://192.168.1.20:8000/ CODE NAME
"""

import random
import sys
import time
from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup

browser = requests.Session()


def read(reply):
    page = BeautifulSoup(reply.text, "html.parser")
    if not reply.ok:
        sys.exit(page.select_one("[role=alert]").get_text().strip())
    return reply.url, page


def submit(url, form, **fields):
    fields["csrf_token"] = form.select_one("[name=csrf_token]")["value"]
    return read(browser.post(urljoin(url, form["action"]), fields, timeout=30))


def choose(board):
    """A move as you would type it. `board` maps (row, column) to a glyph."""
    for (row, column), glyph in board.items():
        around = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        hidden = [cell for cell in around if board.get(cell) == "#"]
        if glyph.isdigit() and hidden:
            unfound = int(glyph) - sum(board.get(cell) in ("F", "X") for cell in around)
            if unfound in (0, len(hidden)):
                return "{} {} {}".format("flag" if unfound else "open", *hidden[0])
    return "open {} {}".format(*random.choice([cell for cell in board if board[cell] == "#"]))


def play(home, code=None, name=""):
    url, page = read(browser.get(urljoin(home, "join" if code else ""), timeout=30))
    fields = {"code": code, "name": name} if code else {"level": "beginner", "no_guess": "y"}
    url, page = submit(url, page.select_one("#join, #new-game"), **fields)
    while not page.select_one("#board, #result"):  # Wait in the lobby.
        time.sleep(1)
        url, page = read(browser.get(url, timeout=30))
    while form := page.select_one("#typed-move"):
        board = {
            (row, column): cell.input["value"] if cell.input else cell.get_text()
            for row, cells in enumerate(page.select("#board tbody tr"), start=1)
            for column, cell in enumerate(cells.select("td"), start=1)
        }
        url, page = submit(url, form, move=choose(board))
    return page.select_one("#board, #result")["data-status"]


if __name__ == "__main__":
    print(play(*sys.argv[1:]))
