"""What solo games are called, and what is said of them outside their own pages."""

import re
from collections.abc import Iterable
from contextlib import suppress

from webapp.game.sizes import ImpossibleSize, Size
from webapp.solo.daily import DailyRecord
from webapp.solo.game import Game, Origin
from webapp.words.language import _, ngettext
from webapp.words.names import board_name, day_name, finish_time, listed

_SIZE = re.compile(r"(\d\d?)x(\d\d?)x(\d{1,4})")


def title_of(game: Game) -> str:
    if game.day:
        return _("Daily board, {day}", day=day_name(game.day))
    # Version 1 of the cookie kept no date.
    return _("Daily board") if game.origin is Origin.DAILY else board_name(game.board.size)


def daily_line(record: DailyRecord) -> str:
    """Return a line about a daily win, for pasting into a chat. It gives nothing away."""
    return ngettext(
        "Minesweeper daily {day}: cleared in {time}, {n} day in a row",
        "Minesweeper daily {day}: cleared in {time}, {n} days in a row",
        record.run,
        day=record.won,
        time=finish_time(record.seconds or 0),
    )


def size_in_address(size: Size) -> str:
    return f"{size.rows}x{size.columns}x{size.mines}"


def dropped_note(sizes_in_address: Iterable[str]) -> str:
    """Return a note that names the games dropped to make room, or "" if there were none."""
    names = []
    for found in filter(None, map(_SIZE.fullmatch, sizes_in_address)):
        with suppress(ImpossibleSize):
            names.append(board_name(Size(*map(int, found.groups()))))
    if not names:
        return ""
    return ngettext(
        "To make room, the game that you left longest was dropped: {games}.",
        "To make room, the {n} games that you left longest were dropped: {games}.",
        len(names),
        games=listed(names),
    )
