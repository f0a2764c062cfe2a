"""Chances, and the counting of layouts that gives them."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

from babel.numbers import format_decimal, get_decimal_symbol

from webapp.game.grid import Cells, Grid
from webapp.game.typed_moves import tidy
from webapp.puzzles.typed_chance import ChanceFlaw, Glossary
from webapp.solver.odds import Odds
from webapp.words.labels import risk_name
from webapp.words.language import LANGUAGES, _, ngettext, sentences, speaking, spoken_locale
from webapp.words.reasons import short_names

LARGEST_COUNT = 1_000_000  # More layouts than this are given as shares.
_LARGEST_DENOMINATOR = 1000


def chance_name(chance: Fraction) -> str:
    """Return a chance as a percentage, after its fraction if that is short."""
    if 1 < chance.denominator <= _LARGEST_DENOMINATOR:
        is_exact = (1000 * chance).denominator == 1
        return f"{chance} {'=' if is_exact else '≈'} {risk_name(float(chance))}"
    return risk_name(float(chance))


def as_given(chance: str) -> str:
    """Return a reply's chance with this language's decimal sign."""
    return chance.replace(".", get_decimal_symbol(spoken_locale()))


def count_name(count: int) -> str:
    return format_decimal(count, locale=spoken_locale())


def running_count(count: int, is_counted: bool) -> str:
    if is_counted:
        return _("The marked cell has a mine: that makes {count} so far.", count=count)
    return _("The marked cell has none.")


def how_to_list(in_doubt: Cells, certain_mines: Cells, grid: Grid) -> str:
    return sentences(
        _("The mines on show are certain.") if certain_mines else "",
        _(
            "To miss none, take the cells in doubt in order: {cells}. Try each as a mine, and then "
            "as safe.",
            cells=short_names(in_doubt, grid),
        ),
    )


def listed_words(new: Cells, mines: Cells, count: int, grid: Grid) -> str:
    """Return the way to a layout from the one before, by the cells that are newly supposed."""
    safe, tried = new & ~mines, new & mines
    back = _("Go back to {cell}, and make it safe.", cell=short_names(safe, grid)) if safe else ""
    trying = ngettext(
        "Try a mine at {cells}.",
        "Try mines at {cells}, in turn.",
        tried.bit_count(),
        cells=short_names(tried, grid) if tried else "",
    )
    rest = mines & ~tried
    return sentences(
        back,
        trying if tried else "",
        _("The mines must then be at {cells}.", cells=short_names(mines, grid)) if rest else "",
        _("Layouts so far: {count}.", count=count),
    )


def too_many_to_draw(layouts: int, cells: Cells, certain_mines: Cells, grid: Grid) -> str:
    return sentences(
        _("The mines on show are certain.") if certain_mines else "",
        _("A layout is one way that the mines could lie."),
        _("More than a million layouts fit.")
        if layouts > LARGEST_COUNT
        else _("{count} layouts fit.", count=count_name(layouts)),
        _(
            "So sort them into cases, by their mines at {cells}. A case counts for more if it "
            "leaves more ways to lay the other mines.",
            cells=short_names(cells, grid),
        ),
    )


def case_words(mines: Cells, count: int, layouts: int, grid: Grid) -> str:
    if layouts > LARGEST_COUNT:
        weight = _("This case is {share} of the layouts.", share=risk_name(count / layouts))
    else:
        weight = _("Layouts in this case: {count}.", count=count_name(count))
    if not mines:
        return sentences(_("No mine there."), weight)
    return sentences(_("Mines: {cells}.", cells=short_names(mines, grid)), weight)


def sum_of_cases(cell: Cells, counts: Sequence[int], layouts: int, grid: Grid) -> str:
    if layouts > LARGEST_COUNT:
        terms = [risk_name(count / layouts) for count in counts]
        total = f" ≈ {risk_name(sum(counts) / layouts)}"
    else:
        terms, total = list(map(count_name, counts)), f" = {count_name(sum(counts))}"
    return _(
        "Add up the cases with a mine at {cell}: {sum}.",
        cell=short_names(cell, grid),
        sum=" + ".join(terms) + (total if len(terms) > 1 else ""),
    )


def shared_alike(cell: Cells, alike: int, odds: Odds, grid: Grid, *, is_inland: bool) -> str:
    """Return why a cell has an equal share of the mines in the cells that are like it."""
    name, mines = short_names(cell, grid), alike * odds.layouts_with(cell) / odds.layouts
    return sentences(
        _("{cell} is one of {count} cells that touch no number.", cell=name, count=alike)
        if is_inland
        else _(
            "{cell} is one of {count} cells that touch the same numbers.", cell=name, count=alike
        ),
        _(
            "They all have the same chance. Over all the ways that the mines could lie, these "
            "cells hold {mines} on average, and {mines} ÷ {count} ≈ {risk}.",
            mines=format_decimal(mines, "0.###", locale=spoken_locale()),
            count=alike,
            risk=risk_name(odds.risk(cell)),
        ),
    )


def why_not_obvious(guess: Fraction, number: Cells, grid: Grid) -> str:
    if not number:
        return _(
            "Sharing the mines left among all the hidden cells gives {chance}. But the numbers "
            "say how many of those mines lie beside them.",
            chance=guess,
        )
    return _(
        "Alone, the number at {cell} suggests {chance}. But its cells are not equally likely, "
        "once the other numbers and the mines left have to fit too.",
        cell=short_names(number, grid),
        chance=guess,
    )


@cache  # Saves about 0.3 ms an answer.
def chance_glossary(language: str) -> Glossary:
    """Return the words for chances in every language, since a keyboard need not match the page.

    If two languages clash, this one wins.
    """
    return _glossary(_chance_words, language)


@cache  # As above.
def count_glossary(language: str) -> Glossary:
    return {**chance_glossary(language), **_glossary(_count_words, language)}


def _glossary(listed: Callable[[], str], language: str) -> Glossary:
    glossary: dict[str, str] = {}
    for each in (*LANGUAGES, language):
        with speaking(each):
            entries = (entry.partition("=") for entry in tidy(listed()).split("|"))
            glossary |= {words.strip(): meaning.strip() for words, _sign, meaning in entries}
    return {words: meaning for words, meaning in glossary.items() if words}


def _chance_words() -> str:
    # Translators: this is never shown. List the words in which people type a chance in your
    # language, each with what it stands for: a number, % for percent, / for "1 in 3", > if the 3
    # is said before the 1, /3 for "third", a dot for the decimal point, ... for recurring, : for a
    # ratio, = between two ways to say it, or nothing if it can be left out. Numbers in a row are
    # put together, so "thirty three" and "three ten three" are both 33.
    return _(
        "zero=0|one=1|two=2|three=3|four=4|five=5|six=6|seven=7|eight=8|nine=9|ten=10|eleven=11|"
        "twelve=12|thirteen=13|fourteen=14|fifteen=15|sixteen=16|seventeen=17|eighteen=18|"
        "nineteen=19|twenty=20|thirty=30|forty=40|fifty=50|sixty=60|seventy=70|eighty=80|ninety=90|"
        "hundred=100|half=/2|third=/3|thirds=/3|quarter=/4|quarters=/4|fourth=/4|fourths=/4|"
        "fifth=/5|fifths=/5|sixth=/6|sixths=/6|seventh=/7|sevenths=/7|eighth=/8|eighths=/8|"
        "percent=%|per cent=%|in=/|out of=/|of=/|over=/|point=.|recurring=...|repeating=...|to=:|"
        "or==|equals==|so==|a|the|is|it|it's|there|there's|i think|about|around|roughly|approx|"
        "approximately|p|chance|chances|chance of|probability|probability of|risk|risk of|likely|"
        "mine|of a mine|chance of a mine|of being a mine|chance of being a mine|layouts"
    )


def _count_words() -> str:
    # Translators: this is never shown. List the words that people type round a count of layouts in
    # your language, as in "there are 4 ways". Numbers come from the list of words for a chance.
    return _(
        "layout|layouts|way|ways|arrangement|arrangements|possibility|possibilities|solution|"
        "solutions|option|options|possible|different|fit|fits|that fit|are|only|just|exactly|"
        "in all|in total|total|altogether|answer|i found|i count|i got"
    )


def why_chance_unread(flaw: ChanceFlaw) -> str:
    return {
        ChanceFlaw.EMPTY: _("Type a chance, such as 2/9 or 22%."),
        ChanceFlaw.UNREADABLE: _(
            "That cannot be read as a chance. Type one like 2/9, 22% or 0.22."
        ),
        ChanceFlaw.OUT_OF_RANGE: _(
            "A chance is from 0% to 100%. In a fraction, the larger number comes last."
        ),
        ChanceFlaw.BARE_NUMBER: _(
            "That number could mean two things. Add a % sign, or type a fraction. A certain mine "
            "is 100%."
        ),
        ChanceFlaw.RATIO: _("A ratio could mean two things. Type a fraction or a percentage."),
        ChanceFlaw.SEVERAL: _("Those are different chances. Type only one."),
        ChanceFlaw.CUT_SHORT: _(
            "The dots could stand for any digits. Type one more, or a fraction."
        ),
    }[flaw]
