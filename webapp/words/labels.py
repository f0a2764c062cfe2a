"""Names for levels, cells and quantities."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent, get_decimal_symbol
from babel.units import format_unit

from webapp.game.grid import Cell, Cells, Grid
from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, MINE, NUMBERS, WRONG_FLAG
from webapp.game.sizes import CUSTOM, ImpossibleSize, Size
from webapp.words.language import _, ngettext, spoken_locale

_LONGEST_LIST = 8

_in_full = ContextVar("lists in full", default=False)


def level_name(level: str) -> str:
    match level:
        case "starter":
            return _("Starter")
        case "beginner":
            return _("Beginner")
        case "intermediate":
            return _("Intermediate")
        case "expert":
            return _("Expert")
        case "custom":
            return _("Custom")
    raise KeyError(level)


def size_name(size: Size) -> str:
    sides = f"{size.rows}×{size.columns}"
    return ngettext("{sides}, {n} mine", "{sides}, {n} mines", size.mines, sides=sides)


def board_name(size: Size) -> str:
    return size_name(size) if size.level == CUSTOM else level_name(size.level)


def day_name(day: date) -> str:
    return format_date(day, "medium", locale=spoken_locale())


def why_impossible(error: ImpossibleSize) -> str:
    if error.part == "rows":
        return _("Rows must be a whole number from 1 to {most}.", most=error.most)
    if error.part == "columns":
        return _("Columns must be a whole number from 1 to {most}.", most=error.most)
    if not error.most:
        return _("A board needs at least two cells: one for a mine, and one to open.")
    return _("On this board, mines must be a whole number from 1 to {most}.", most=error.most)


def fell_back_note() -> str:
    """Return the note that a no-guess board could not be dealt."""
    return _("This board is too crowded to deal without guesses, so it is an ordinary one.")


def cell_name(cell: Cell) -> str:
    return _("row {row}, column {column}", row=cell.row, column=cell.column)


def short_name(cell: Cell) -> str:
    return f"({cell.row},{cell.column})"


def cell_names(cells: Cells, grid: Grid) -> str:
    if cells.bit_count() == 1:
        return cell_name(grid.first(cells))
    return listed([short_name(cell) for cell in grid.cells(cells)])


@contextmanager
def lists_in_full() -> Iterator[None]:
    """Cut no list short, for paper, where no marks on a picture show the rest."""
    before = _in_full.set(True)
    try:
        yield
    finally:
        _in_full.reset(before)


def listed(names: Sequence[str]) -> str:
    if len(names) > _LONGEST_LIST and not _in_full.get():
        shown = names[: _LONGEST_LIST - 1]
        names = [*shown, _("{count} more", count=len(names) - len(shown))]
    return format_list(names, locale=spoken_locale())


def with_commas(parts: Iterable[str]) -> str:
    """Return a list in full and with no "and", which is quicker to hear."""
    # Translators: What stands between the items of a list.
    return _(", ").join(parts)


def glyph_name(glyph: str) -> str:
    if glyph in NUMBERS:
        return ngettext("{n} mine near", "{n} mines near", int(glyph))
    return {
        HIDDEN: _("hidden"),
        FLAG: _("flagged"),
        BLANK: _("open, no mine near"),
        MINE: _("mine"),
        HIT: _("mine that was hit"),
        WRONG_FLAG: _("wrong flag"),
    }[glyph]


def percentage(risk: float, places: int = 1) -> float:
    """Return a risk out of 100, rounded so that only a certainty becomes 0 or 100."""
    if risk in (0, 1):
        return 100 * risk
    least = 10.0**-places
    return min(max(round(100 * risk, places), least), 100 - least)


def risk_name(risk: float) -> str:
    return format_percent(
        round(percentage(risk) / 100, 3), locale=spoken_locale(), decimal_quantization=False
    )


def share(part: float) -> str:
    """Return a fraction as a percentage, rounded down so that only the whole reads as 100%."""
    whole_percent = int(round(100 * part, 6))
    return format_percent(whole_percent / 100, locale=spoken_locale())


def decimal(number: float) -> str:
    return format_decimal(round(number, 2), "0.00", locale=spoken_locale())


def exact_duration(seconds: float) -> str:
    """Return a time to the hundredth of a second, for times that decide a rank."""
    whole, hundredths = divmod(round(seconds * 100), 100)
    return duration(whole) + decimal(hundredths / 100)[1:]


def whole_tenths(seconds: float) -> int:
    return int(round(10 * seconds, 2))  # A stored 4.3 may come back as 4.2999997.


def seconds_name(seconds: float) -> str:
    return format_unit(seconds, "duration-second", locale=spoken_locale())


def finish_time(seconds: float) -> str:
    """Return a finished game's time, cut to the tenth of a second as its clock cuts to seconds."""
    whole, tenths = divmod(whole_tenths(seconds), 10)
    return f"{duration(whole)}{get_decimal_symbol(spoken_locale())}{tenths}"


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
