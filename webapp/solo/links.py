"""Boards that many people play: a shared link's, and the daily one."""

from datetime import date
from random import Random
from struct import Struct

from cryptography.fernet import InvalidToken
from flask import current_app

from webapp.game.grid import Cell
from webapp.game.sizes import LEVELS, Size
from webapp.keys import derived
from webapp.solo.game import Layout
from webapp.solver.budget import Budget
from webapp.solver.dealer import Deal, lay_mines
from webapp.web.errors import RequestRefused
from webapp.web.sessions import sealer
from webapp.words.language import _

VERSION = 1

_PURPOSE = "board link"
_HEAD = Struct(">BBBBBB")
_DAILY_SIZE = LEVELS["intermediate"]


def token_for(layout: Layout) -> str:
    sealed = sealer(_PURPOSE).encrypt(pack_layout(layout))
    # Chat programs leave a final "=" out of the link.
    return sealed.decode().rstrip("=")


def layout_in(token: str) -> Layout:
    try:
        return unpack_layout(sealer(_PURPOSE).decrypt(token + "=" * (-len(token) % 4)))
    except (InvalidToken, ValueError):
        reason = _(
            "This board link is damaged, or comes from another server. Check that all of it "
            "was copied."
        )
        raise RequestRefused(reason, 404) from None


def pack_layout(layout: Layout) -> bytes:
    size = layout.size
    head = _HEAD.pack(VERSION, size.rows, size.columns, *layout.first, layout.deal)
    return head + size.grid.to_bytes(layout.mines)


def unpack_layout(packed: bytes) -> Layout:
    """Return the layout in these bytes. Raise ValueError unless it can be played."""
    version, rows, columns, row, column, deal = packed[: _HEAD.size]
    bitmap = packed[_HEAD.size :]
    size = Size(rows, columns, int.from_bytes(bitmap).bit_count())
    mines, first = size.grid.from_bytes(bitmap), Cell(row, column)
    if version != VERSION or first not in size.grid or size.grid.only(first) & mines:
        raise ValueError("not a board link of this version")
    return Layout(size, mines, first, Deal(deal))


def is_daily(layout: Layout, day: date) -> bool:
    return layout.size == _DAILY_SIZE and layout == daily_layout(day)


def daily_layout(day: date) -> Layout:
    """Return the day's board. Servers with the same key deal the same one, and nobody else can."""
    rng = Random(derived(current_app.config["SECRET_KEY"], f"daily board {day}"))
    size = _DAILY_SIZE
    first = size.grid.first(size.grid.pick(size.grid.all, 1, rng))
    mines, deal = lay_mines(size, first, Deal.NO_GUESS, rng, Budget())
    return Layout(size, mines, first, deal)
