"""The coach's reasoning, in sentences that a twelve-year-old can follow."""

from webapp.game.grid import Grid
from webapp.game.position import FLAG, Position
from webapp.solver.clues import Clue
from webapp.solver.hints import Guess, Hint
from webapp.solver.steps import Rule, Step
from webapp.solver.verdicts import BadLuck, Mistake, NeedlessRisk, Verdict
from webapp.words.language import _, ngettext, sentences
from webapp.words.names import cell_name, cell_names, listed, risk_name, short_name


def too_tangled() -> str:
    return _("This position is too tangled to work out. Open a few more cells and ask again.")


def hint_words(hint: Hint, position: Position) -> str:
    grid = position.size.grid
    if hint is None:
        return too_tangled()
    if isinstance(hint, Guess):
        return _(
            "No cell is certain to be safe, so a guess is needed. The safest is {cell}, "
            "where the risk of a mine is {risk}.",
            cell=cell_names(hint.cell, grid),
            risk=risk_name(hint.risk),
        )
    if hint.rule is Rule.FIRST_OPEN:
        cell = cell_names(hint.cells, grid)
        return _("The first cell that you open is always safe. Try {cell}.", cell=cell)
    if hint.are_mines:
        action = ngettext("Flag it.", "Flag them.", hint.cells.bit_count())
        return sentences(_proof(hint, grid), action)
    if wrong := hint.cells & position.showing(FLAG):
        warning = ngettext(
            "The flag at {cells} is wrong.",
            "The flags at {cells} are wrong.",
            wrong.bit_count(),
            cells=cell_names(wrong, grid),
        )
        return sentences(warning, _proof(hint, grid))
    return _proof(hint, grid)


def verdict_words(verdict: Verdict, before: Position) -> str:
    grid = before.size.grid
    match verdict:
        case Mistake(proof=proof):
            return sentences(_("A mistake: the numbers showed that mine."), _proof(proof, grid))
        case NeedlessRisk(risk, proof):
            finding = _(
                "A needless risk: the chance of a mine there was {risk}, and another cell was "
                "certain to be safe.",
                risk=risk_name(risk),
            )
            return sentences(finding, _proof(proof, grid))
        case BadLuck(risk, safest):
            return _(
                "Bad luck: no cell was certain to be safe. The risk you took was {risk}. The "
                "smallest on offer was {least}, at {cell}.",
                risk=risk_name(risk),
                least=risk_name(safest.risk),
                cell=cell_names(safest.cell, grid),
            )
        case _:
            return _("That position was too tangled to judge.")


def _proof(step: Step, grid: Grid) -> str:
    reason = {Rule.ONE_NUMBER: _one_number, Rule.TWO_NUMBERS: _two_numbers, Rule.TOTAL: _total}
    count, cells = step.cells.bit_count(), cell_names(step.cells, grid)
    if step.are_mines:
        conclusion = ngettext("So {cells} is a mine.", "So {cells} are mines.", count, cells=cells)
    else:
        conclusion = ngettext("So {cells} is safe.", "So {cells} are safe.", count, cells=cells)
    return sentences(reason.get(step.rule, _deep)(step, grid), conclusion)


def _one_number(step: Step, grid: Grid) -> str:
    (clue,) = step.clues
    cell = cell_name(grid.cell_at(clue.spot))
    if step.are_mines:
        room = ngettext(
            "Only {n} cell beside it can hold that mine.",
            "Only {n} cells beside it can hold them.",
            clue.needs,
        )
        return sentences(_still_needs(clue, grid), room)
    if clue.number == 0:
        return _("The blank cell at {cell} touches no mine.", cell=cell)
    return ngettext(
        "The {n} at {cell} already touches {n} known mine, and cannot touch more.",
        "The {n} at {cell} already touches {n} known mines, and cannot touch more.",
        clue.number,
        cell=cell,
    )


def _two_numbers(step: Step, grid: Grid) -> str:
    more, fewer = step.clues
    cell = cell_name(grid.cell_at(fewer.spot))
    if step.are_mines:
        overlap = _(
            "The cells that it shares with the {number} at {cell} can hold only {count}, and "
            "the rest must go in its other cells.",
            number=fewer.number,
            cell=cell,
            count=fewer.needs,
        )
    else:
        overlap = ngettext(
            "It has so little room that {n} mine must also touch the {number} at {cell}, which "
            "then needs no more.",
            "It has so little room that {n} mines must also touch the {number} at {cell}, which "
            "then needs no more.",
            fewer.needs,
            number=fewer.number,
            cell=cell,
        )
    return sentences(_still_needs(more, grid), overlap)


def _total(step: Step, grid: Grid) -> str:
    if not step.mines_left:
        return _("Count the total: every mine on the board has been found.")
    if not step.clues:
        use = _("There are just as many hidden cells.")
    elif step.are_mines:
        use = _(
            "Only {count} can touch {clues}, and the rest just fill the other hidden cells.",
            count=sum(clue.needs for clue in step.clues),
            clues=_clue_names(step, grid),
        )
    else:
        use = _(
            "That many must touch {clues}, which leaves none for anywhere else.",
            clues=_clue_names(step, grid),
        )
    return sentences(_mines_left(step), use)


def _deep(step: Step, grid: Grid) -> str:
    total = _mines_left(step) if step.rule is Rule.DEEP_WITH_TOTAL else ""
    clues, cell = _clue_names(step, grid), cell_names(step.cells, grid)
    if step.are_mines:
        trial = _(
            "Try leaving {cell} empty: there is then no way to satisfy {clues}.",
            cell=cell,
            clues=clues,
        )
    else:
        trial = _(
            "Try putting a mine at {cell}: there is then no way to satisfy {clues}.",
            cell=cell,
            clues=clues,
        )
    return sentences(total, trial)


def _still_needs(clue: Clue, grid: Grid) -> str:
    return ngettext(
        "The {number} at {cell} still needs {n} mine.",
        "The {number} at {cell} still needs {n} mines.",
        clue.needs,
        number=clue.number,
        cell=cell_name(grid.cell_at(clue.spot)),
    )


def _mines_left(step: Step) -> str:
    return ngettext(
        "Count the total: {n} mine is left on the whole board.",
        "Count the total: {n} mines are left on the whole board.",
        step.mines_left,
    )


def _clue_names(step: Step, grid: Grid) -> str:
    name = cell_name if len(step.clues) == 1 else short_name
    return listed(
        [
            _("the {number} at {cell}", number=clue.number, cell=name(grid.cell_at(clue.spot)))
            for clue in sorted(step.clues)
        ]
    )
