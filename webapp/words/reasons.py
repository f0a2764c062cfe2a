"""One step of a proof, in words that are true whatever flags stand on the board."""

from webapp.game.grid import Cells, Grid
from webapp.game.position import Position
from webapp.solver.clues import Clue
from webapp.solver.steps import Rule, Step
from webapp.words.labels import listed, short_name
from webapp.words.language import _, ngettext, sentences

# More mines than this are quicker to find by their marks than by their names.
_MOST_MINES_NAMED = 8


def step_parts(step: Step, position: Position) -> list[str]:
    """Return a step's words, in parts that each say one thing. The last has its conclusion."""
    if not step.rule.compares_two:
        return [_in_one_part(step, position)]
    grid = position.size.grid
    limit, *rest = _two_numbers(step, grid)
    *parts, last = sentences(_ruled_out(step.safe, grid), _taken(step, grid), limit), *rest
    return [*parts, sentences(last, _conclusion(step, grid))]


def what_they_share(step: Step, grid: Grid) -> str:
    more, fewer = step.clues
    return _(
        "The {number} at {cell} and {other} both touch {cells}.",
        number=more.number,
        cell=short_name(grid.cell_at(more.spot)),
        other=_clue_name(fewer, grid),
        cells=short_names(more.cells & fewer.cells, grid),
    )


def _in_one_part(step: Step, position: Position) -> str:
    grid = position.size.grid
    match step.rule:
        case Rule.FIRST_OPEN:
            cell = short_names(step.cells, grid)
            return _("The first cell that you open is always safe. Try {cell}.", cell=cell)
        case Rule.SUPPOSE if step.are_mines:
            return _("Suppose {cell} is a mine.", cell=short_names(step.cells, grid))
        case Rule.SUPPOSE:
            return _("Suppose {cell} is safe.", cell=short_names(step.cells, grid))
        case Rule.ONE_NUMBER:
            return sentences(_ruled_out(step.safe, grid), _one_number(step, grid))
        case Rule.TOTAL:
            reason = _total(step, position)
        case Rule.BROKEN_NUMBER:
            # It names its safe cells itself, so that it can begin with "But".
            return sentences(_broken_number(step, grid), _conclusion(step, grid))
        case Rule.BROKEN_TOTAL:
            reason = _broken_total(step, position)
        case _:
            reason = _deep(step, position)
    return sentences(_ruled_out(step.safe, grid), reason, _conclusion(step, grid))


def short_names(cells: Cells, grid: Grid) -> str:
    return listed([short_name(cell) for cell in grid.cells(cells)])


def _conclusion(step: Step, grid: Grid) -> str:
    so = _so(step, grid)
    # Translators: this makes a sentence of an ending such as "so (2,3) is safe".
    return _("{conclusion}.", conclusion=so[0].upper() + so[1:])


def _ruled_out(safe: Cells, grid: Grid) -> str:
    if not safe:
        return ""
    return ngettext(
        "Leave out the safe cell {cells}.",
        "Leave out the safe cells {cells}.",
        safe.bit_count(),
        cells=short_names(safe, grid),
    )


def _so(step: Step, grid: Grid) -> str:
    """Return the conclusion as the end of a sentence."""
    count, cells = step.cells.bit_count(), short_names(step.cells, grid)
    if step.supposed and step.are_mines:
        return ngettext(
            "so {cells} would be a mine", "so {cells} would be mines", count, cells=cells
        )
    if step.supposed:
        return ngettext("so {cells} would be safe", "so {cells} would be safe", count, cells=cells)
    if step.are_mines:
        return ngettext("so {cells} is a mine", "so {cells} are mines", count, cells=cells)
    return ngettext("so {cells} is safe", "so {cells} are safe", count, cells=cells)


def _one_number(step: Step, grid: Grid) -> str:
    (clue,) = step.clues
    cell, so = short_name(grid.cell_at(clue.spot)), _so(step, grid)
    if step.are_mines:
        return ngettext(
            "The {n} at {cell} has only one place for its mine, {so}.",
            "The {n} at {cell} has only {n} places for its mines, {so}.",
            clue.number,
            cell=cell,
            so=so,
        )
    if clue.number == 0:
        return _("The blank cell at {cell} touches no mine, {so}.", cell=cell, so=so)
    return ngettext(
        "The {n} at {cell} already has its mine at {mines}, {so}.",
        "The {n} at {cell} already has its {n} mines at {mines}, {so}.",
        clue.number,
        cell=cell,
        mines=short_names(step.mines, grid),
        so=so,
    )


def _taken(step: Step, grid: Grid) -> str:
    _more, fewer = step.clues
    if not step.mines:
        return ""
    return _(
        "The {number} at {cell} touches {mines}.",
        number=fewer.number,
        cell=short_name(grid.cell_at(fewer.spot)),
        mines=_mine_names(step.mines, grid),
    )


def _two_numbers(step: Step, grid: Grid) -> list[str]:
    more, fewer = step.clues
    room = (more.cells & ~fewer.cells).bit_count()
    cell, other = short_name(grid.cell_at(more.spot)), _clue_name(fewer, grid)
    if step.rule is Rule.BROKEN_PAIR:
        clash = ngettext(
            "But {clue} can share at most {n} mine with {other}, and has no room for all the rest.",
            "But {clue} can share at most {n} mines with {other}, and has no room for all the "
            "rest.",
            fewer.needs,
            clue=_clue_name(more, grid),
            other=other,
        )
        return [clash]
    if step.are_mines:
        shared = ngettext(
            "The {number} at {cell} can share at most {n} mine with {other}.",
            "The {number} at {cell} can share at most {n} mines with {other}.",
            fewer.needs,
            number=more.number,
            cell=cell,
            other=other,
        )
        rest = ngettext(
            "The {number} at {cell} has just {n} other cell for its last mine.",
            "The {number} at {cell} has just {n} other cells for its other {n} mines.",
            room,
            number=more.number,
            cell=cell,
        )
        return [shared, rest]
    if room:
        own = ngettext(
            "The {number} at {cell} has room for only {n} mine away from {other}.",
            "The {number} at {cell} has room for only {n} mines away from {other}.",
            room,
            number=more.number,
            cell=cell,
            other=other,
        )
    else:
        own = _(
            "Any mine beside the {number} at {cell} also touches {other}.",
            number=more.number,
            cell=cell,
            other=other,
        )
    shared = ngettext(
        "They share {n} mine, which is all that {other} needs.",
        "They share {n} mines, which is all that {other} needs.",
        fewer.needs,
        other=other,
    )
    return [own, shared]


def _total(step: Step, position: Position) -> str:
    if not _mines_left(step, position):
        return _tally(step, position)
    if not step.clues:
        rest = _("There are just as many hidden cells.")
    elif step.are_mines:
        rest = _("The rest just fill the other hidden cells.")
    else:
        rest = _("That leaves none for anywhere else.")
    return sentences(_tally(step, position), _needs(step, position.size.grid), rest)


def _needs(step: Step, grid: Grid) -> str:
    """Return how many of the mines left each number needs, and then the sum."""
    each = [
        ngettext(
            "The {number} at {cell} needs {n} more mine.",
            "The {number} at {cell} needs {n} more mines.",
            clue.needs,
            number=clue.number,
            cell=short_name(grid.cell_at(clue.spot)),
        )
        if clue.needs < clue.number
        else ngettext(
            "The {n} at {cell} needs {n} mine.",
            "The {n} at {cell} needs {n} mines.",
            clue.needs,
            cell=short_name(grid.cell_at(clue.spot)),
        )
        for clue in sorted(step.clues)
    ]
    count = sum(clue.needs for clue in step.clues)
    together = _("They can share none of those, so that makes {count}.", count=count)
    return sentences(*each, together if len(each) > 1 else "")


def _broken_number(step: Step, grid: Grid) -> str:
    (clue,) = step.clues
    if clue.needs < 0:
        return _(
            "But then {clue} would touch too many mines: {cells}.",
            clue=_clue_name(clue, grid),
            cells=short_names(step.mines, grid),
        )
    return _(
        "But with {cells} safe, {clue} would touch too few mines.",
        clue=_clue_name(clue, grid),
        cells=short_names(step.safe, grid),
    )


def _broken_total(step: Step, position: Position) -> str:
    grid, left = position.size.grid, _mines_left(step, position)
    if left < 0:
        return ngettext(
            "But the whole board has only {n} mine: too few for {mines}.",
            "But the whole board has only {n} mines: too few for {mines}.",
            position.size.mines,
            mines=_mine_names(step.mines, grid),
        )
    if sum(clue.needs for clue in step.clues) > left:
        clash = _("But that is more than the board has left.")
    elif step.clues:
        clash = _("But the rest would not fit anywhere else.")
    else:
        clash = _("But too few hidden cells would be left.")
    return sentences(_tally(step, position), _needs(step, grid), clash)


def _deep(step: Step, position: Position) -> str:
    grid = position.size.grid
    counted = ""
    if step.rule.uses_total:
        counted = _tally(step, position)
    elif step.mines:
        counted = _("Count {mines}.", mines=_mine_names(step.mines, grid))
    clues, cell = _clue_names(step, grid), short_names(step.cells, grid)
    if step.are_mines:
        trial = _(
            "Try leaving {cell} empty: there is then no way to get {clues} right.",
            cell=cell,
            clues=clues,
        )
    else:
        trial = _(
            "Try putting a mine at {cell}: there is then no way to get {clues} right.",
            cell=cell,
            clues=clues,
        )
    return sentences(counted, trial)


def _tally(step: Step, position: Position) -> str:
    left = _mines_left(step, position)
    if not step.mines:
        return ngettext("The whole board has {n} mine.", "The whole board has {n} mines.", left)
    mines = _mine_names(step.mines, position.size.grid)
    if not left:
        return _("Besides {mines}, the board has no mine left.", mines=mines)
    return ngettext(
        "Besides {mines}, the board has {n} mine left.",
        "Besides {mines}, the board has {n} mines left.",
        left,
        mines=mines,
    )


def _mines_left(step: Step, position: Position) -> int:
    return position.size.mines - step.mines.bit_count()


def _mine_names(mines: Cells, grid: Grid) -> str:
    count = mines.bit_count()
    if count > _MOST_MINES_NAMED:
        return _("the {count} mines found so far", count=count)
    return ngettext(
        "the mine at {cells}", "the mines at {cells}", count, cells=short_names(mines, grid)
    )


def _clue_name(clue: Clue, grid: Grid) -> str:
    cell = short_name(grid.cell_at(clue.spot))
    return _("the {number} at {cell}", number=clue.number, cell=cell)


def _clue_names(step: Step, grid: Grid) -> str:
    return listed([_clue_name(clue, grid) for clue in sorted(step.clues)])
