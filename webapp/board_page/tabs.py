"""Which instant flags each open page has sent, so that one tab never undoes another's.

A page sends all its ticks with every press, in case a save was lost. One cookie for the whole site
lists those that arrived, oldest first. Once another tab has been at a cell, its tick is spent.
"""

import secrets
from struct import Struct
from typing import NamedTuple

from flask import request
from werkzeug import Response

from webapp.game.grid import Cell
from webapp.game.moves import Move, Verb
from webapp.web.cookies import TICKS

VERSION = b"\1"

_PACKED = Struct(">HBB?")  # JSON would not fit in a request's headers beside the games.
_MOST_TICKS = 120
_PAGES = 1 << 16


class _Tick(NamedTuple):
    page: int
    move: Move


def new_page() -> int:
    """Return a number that tells a page from others of the same board."""
    return secrets.randbelow(_PAGES)


def spent_ticks(*, is_stale: bool) -> set[Move]:
    """Return this page's ticks that arrived before another page's tick on their cell.

    If another page has made a press since, this one `is_stale`, and all that arrived are spent.
    """
    page, ticks = _this_page(), _arrived()
    latest = {tick.move.cell: tick for tick in ticks}
    own = (tick for tick in ticks if tick.page == page)
    return {tick.move for tick in own if is_stale or latest[tick.move.cell] != tick}


def note_ticks(moves: list[Move], response: Response) -> None:
    """Have the browser keep these as its page's ticks. A page that is left has none."""
    page, old = _this_page(), _arrived()
    sent = [_Tick(page, move) for move in moves]
    ticks = [tick for tick in old if tick.page != page or tick in sent]
    ticks += [tick for tick in sent if tick not in old]
    if ticks != old:
        packed = b"".join(map(_pack, ticks[-_MOST_TICKS:]))
        TICKS.write(VERSION + packed, response) if packed else TICKS.delete(response)


def _this_page() -> int:
    return request.form.get("page", 0, int) % _PAGES


def _pack(tick: _Tick) -> bytes:
    return _PACKED.pack(tick.page, *tick.move.cell, tick.move.verb is Verb.FLAG)


def _arrived() -> list[_Tick]:
    packed = TICKS.read() or b""
    if packed[:1] != VERSION or len(packed[1:]) % _PACKED.size:
        return []
    return [
        _Tick(page, Move(Verb.FLAG if is_on else Verb.UNFLAG, Cell(row, column)))
        for page, row, column, is_on in _PACKED.iter_unpack(packed[1:])
    ]
