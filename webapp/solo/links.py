"""Boards that many people play: a shared link's, and the daily one."""

from datetime import date
from random import Random
from struct import Struct
from typing import NamedTuple

from webapp.game.grid import Cell
from webapp.game.sizes import LEVELS, Size
from webapp.solo.game import Layout
from webapp.solo.packing import ID_LENGTH
from webapp.solo.time_to_beat import TimeToBeat
from webapp.solver.budget import Budget
from webapp.solver.dealer import Deal, lay_mines
from webapp.web.addresses import public_url
from webapp.web.errors import RequestRefused
from webapp.web.tokens import BOARD_LINK, keyed_hashes
from webapp.words.language import _

VERSION = 2

_HEAD = Struct(">BBBBBB")
_DAILY_SIZE = LEVELS["intermediate"]


class Link(NamedTuple):
    """A shared board, and perhaps the result with which its sender won it."""

    layout: Layout
    to_beat: TimeToBeat | None = None
    won_in: str = ""  # The id of that game, by which its sender's browser knows its own link.


def url_of(link: Link) -> str:
    # Chat programs leave a final "=" out of the link.
    return public_url("solo.shared", token=BOARD_LINK.make(pack_link(link)).rstrip("="))


def link_in(token: str) -> Link:
    try:
        return unpack_link(BOARD_LINK.read(token))
    except ValueError:
        reason = _(
            "This board link is damaged, or comes from another server. Check that all of it "
            "was copied."
        )
        raise RequestRefused(reason, 404) from None


def pack_link(link: Link) -> bytes:
    layout, size = link.layout, link.layout.size
    head = _HEAD.pack(VERSION, size.rows, size.columns, *layout.first, layout.deal)
    win = link.to_beat.pack() + bytes.fromhex(link.won_in) if link.to_beat else b""
    return head + size.grid.to_bytes(layout.mines) + win


def unpack_link(packed: bytes) -> Link:
    """Return the link in these bytes. Raise ValueError unless its board can be played."""
    version, rows, columns, row, column, deal = packed[: _HEAD.size]
    end = _HEAD.size + Size(rows, columns, 1).grid.byte_length
    bitmap, win = packed[_HEAD.size : end], packed[end:]
    size = Size(rows, columns, int.from_bytes(bitmap).bit_count())
    mines, first = size.grid.from_bytes(bitmap), Cell(row, column)
    if version not in (1, VERSION) or first not in size.grid or size.grid.only(first) & mines:
        raise ValueError("not a board link of this version")
    layout = Layout(size, mines, first, Deal(deal))
    if not win:
        return Link(layout)
    return Link(layout, TimeToBeat.unpack(win[:-ID_LENGTH]), win[-ID_LENGTH:].hex())


def is_daily(layout: Layout, day: date) -> bool:
    return layout.size == _DAILY_SIZE and layout == daily_layout(day)


def daily_layout(day: date) -> Layout:
    """Return the day's board. Servers with the same key deal the same one, and nobody else can."""
    rng = Random(keyed_hashes(f"daily board {day}")[0])
    size = _DAILY_SIZE
    first = size.grid.first(size.grid.pick(size.grid.all, 1, rng))
    mines, deal = lay_mines(size, first, Deal.NO_GUESS, rng, Budget())
    return Layout(size, mines, first, deal)
