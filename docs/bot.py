"""A Minesweeper player. Copy it, and make `choose` cleverer.

Solo:    python bot.py http://127.0.0.1:8000/
A class: python bot.py http://192.168.1.20:8000/ CODE NAME

In a class it plays every race until you press Ctrl-C. A file of cookies keeps its seat.
"""

import random
import sys
import time
from contextlib import suppress
from http.cookiejar import LWPCookieJar
from urllib.parse import quote, urljoin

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


def play(url, page):
    """Play the board on this page to its end, and print how it went."""
    while form := page.select_one("#typed-move"):
        board = {
            (row, column): cell.input["value"] if cell.input else cell.get_text()
            for row, cells in enumerate(page.select("#board tbody tr"), start=1)
            for column, cell in enumerate(cells.select("td"), start=1)
        }
        url, page = submit(url, form, move=choose(board))
    ending = page.select_one("#result[data-status], #board[data-status]")
    print(ending["data-status"] if ending else "ended", flush=True)


def play_alone(home):
    url, page = read(browser.get(home, timeout=30))
    play(*submit(url, page.select_one("#new-game"), level="beginner", no_guess="y"))


def play_in_class(home, code, name=""):
    browser.cookies = cookies = LWPCookieJar(f"bot-{quote(name or code, safe='')}.cookies")
    with suppress(FileNotFoundError):
        cookies.load()
    url, page = read(browser.get(urljoin(home, "join"), timeout=30))
    seat, page = submit(url, page.select_one("#join"), code=code, name=name)
    cookies.save()
    while True:
        if page.select_one("#typed-move"):
            play(seat, page)
        time.sleep(1)
        _, page = read(browser.get(seat, timeout=30))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        (play_in_class if sys.argv[2:] else play_alone)(*sys.argv[1:])
