"""What solo games are called, and what is said of them outside their own pages."""

from webapp.solo.daily import DailyRecord
from webapp.solo.game import Game, Origin
from webapp.words.labels import board_name, day_name, finish_time
from webapp.words.language import _, ngettext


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
