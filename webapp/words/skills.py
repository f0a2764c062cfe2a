"""The skills, and what a puzzle asks."""

from collections.abc import Sequence

from webapp.game.grid import Cells, Grid
from webapp.game.sizes import Size
from webapp.game.typed_moves import LONGEST_LINE, Typo
from webapp.puzzles.dealer import skill_for
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.skills import Skill
from webapp.words.chances import LARGEST_COUNT, chance_name, count_name
from webapp.words.labels import cell_names, risk_name
from webapp.words.language import _, ngettext
from webapp.words.moves import why_unread
from webapp.words.reasons import short_names


def skill_name(skill: Skill) -> str:
    return {
        Skill.MINES: _("Find the mines"),
        Skill.SAFE: _("Find safe cells"),
        Skill.PAIRS: _("Compare two numbers"),
        Skill.TOTAL: _("Count the mines left"),
        Skill.TRIAL: _("Try it and see"),
        Skill.CHANCE: _("Work out the chance"),
        Skill.ODDS: _("Guess well"),
    }[skill]


def topic(skill: Skill, asks: Sequence[Ask]) -> str:
    """Return the name for puzzles of this skill, or for these questions if any are named."""
    names = (
        _("Count the layouts") if ask is Ask.LAYOUTS else skill_name(skill_for(ask, skill))
        for ask in asks
    )
    return " + ".join(dict.fromkeys(names)) or skill_name(skill)


def heading(puzzle: Puzzle) -> str:
    """Return the name of a puzzle's skill, unless that would ask for something else."""
    if (puzzle.skill, puzzle.ask) == (Skill.SAFE, Ask.MINES):
        return _("Find the mines, using safe cells")
    return topic(puzzle.skill, [puzzle.ask])


def skill_rule(skill: Skill) -> str:
    return {
        Skill.MINES: _(
            "If a 2 touches only two hidden cells, both are mines. The same goes for any number."
        ),
        Skill.SAFE: _("Once a number has all its mines, the other cells that it touches are safe."),
        Skill.PAIRS: _(
            "Two numbers share some cells. What one needs there tells you about the other's own "
            "cells."
        ),
        Skill.TOTAL: _(
            "Near the end, the count of mines left can decide cells that the numbers alone cannot."
        ),
        Skill.TRIAL: _(
            "Suppose that a cell is a mine, or is safe, and follow the numbers. If one breaks, the "
            "opposite is true."
        ),
        Skill.CHANCE: _(
            "A layout is one way that the mines could lie. List them all: a cell's chance is the "
            "share of them with a mine there."
        ),
        Skill.ODDS: _(
            "When nothing is certain, list the layouts: all the ways that the mines could lie. The "
            "safest cell is a mine in the fewest."
        ),
    }[skill]


def rule(puzzle: Puzzle) -> str:
    """Return the rule that answers a puzzle."""
    if puzzle.ask is Ask.LAYOUTS:
        return _(
            "Take one cell at a time, in reading order. List the layouts with a mine there, and "
            "then those without."
        )
    return skill_rule(puzzle.skill)


def question(puzzle: Puzzle) -> str:
    if puzzle.ask is Ask.CHANCE:
        cell = cell_names(puzzle.asked, puzzle.position.size.grid)
        return _("What is the chance of a mine in the marked cell, at {cell}?", cell=cell)
    if puzzle.one_will_do:
        return _("Tick a cell that must be safe.")
    return {
        Ask.SAFE: _("Tick every cell that must be safe."),
        Ask.MINES: _("Tick every cell that must be a mine."),
        Ask.SAFEST: _("Nothing is certain. Tick one of the safest cells."),
        Ask.LAYOUTS: _(
            "How many layouts fit? Count every way to put all the mines left in the hidden cells."
        ),
    }[puzzle.ask]


def answer_words(puzzle: Puzzle) -> str:
    answer, grid = puzzle.answer, puzzle.position.size.grid
    cells = short_names(answer, grid)
    if puzzle.ask is Ask.SAFE:
        return _("Safe: {cells}.", cells=cells)
    if puzzle.ask is Ask.MINES:
        return _("Mines: {cells}.", cells=cells)
    odds = puzzle.odds
    if puzzle.ask is Ask.LAYOUTS:
        return ngettext("Only {n} layout fits.", "In all, {n} layouts fit.", odds.layouts)
    if not 1 < odds.layouts <= LARGEST_COUNT:
        if puzzle.ask is Ask.CHANCE:
            return _("The chance is {chance}.", chance=chance_name(puzzle.chance))
        risk = risk_name(odds.risk(answer))
        return _("Safest: {cells}, with a risk of {risk}.", cells=cells, risk=risk)
    counted = {"count": count_name(odds.layouts_with(answer)), "layouts": count_name(odds.layouts)}
    if puzzle.ask is Ask.CHANCE:
        return _(
            "The mines could lie in {layouts} ways. The marked cell is a mine in {count} of them, "
            "so the chance is {chance}.",
            chance=chance_name(puzzle.chance),
            **counted,
        )
    return _(
        "Safest: {cells}, a mine in {count} of the {layouts} ways that the mines could lie "
        "({risk}).",
        cells=cells,
        risk=risk_name(odds.risk(answer)),
        **counted,
    )


def settled_by_counting(settled: Cells, grid: Grid, *, are_mines: bool) -> str:
    """Return the words for cells whose proof is too long to show."""
    cells = short_names(settled, grid)
    if are_mines:
        return _(
            "It takes longer to show, but there must be a mine at {cells}.",
            cells=cells,
        )
    return _("It takes longer to show, but there can be no mine at {cells}.", cells=cells)


def layout_words(mines: Cells, grid: Grid) -> str:
    return _("The mines could be at {cells}.", cells=short_names(mines, grid))


def why_wrong(puzzle: Puzzle, ticks: Cells) -> str:
    """Return why these ticks are wrong, as the caption of a layout that shows it."""
    grid, count = puzzle.position.size.grid, ticks.bit_count()
    cells = short_names(ticks, grid)
    if puzzle.ask is Ask.MINES:
        return ngettext(
            "{cells} need not be a mine: the mines could lie like this.",
            "{cells} need not be mines: the mines could lie like this.",
            count,
            cells=cells,
        )
    return ngettext(
        "{cells} need not be safe: the mines could lie like this.",
        "{cells} need not be safe: the mines could lie like this.",
        count,
        cells=cells,
    )


def why_cells_unread(typo: Typo, size: Size) -> str:
    if typo is Typo.TOO_LONG:
        return _("An answer takes up to {characters} characters.", characters=LONGEST_LINE)
    if typo is Typo.NOT_A_MOVE:
        return _("Type a row and a column for each cell, as in “3 4; 2 5”.")
    return why_unread(typo, size)
