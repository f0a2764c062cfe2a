"""Hints and verdicts, in sentences that a child can follow."""

import re
from typing import NamedTuple

from webapp.game.grid import Cell, Cells
from webapp.game.position import FLAG, Position
from webapp.solver.hints import Guess, Hint
from webapp.solver.proofs import Proof
from webapp.solver.verdicts import BadLuck, Mistake, NeedlessRisk, PoorGuess, Verdict
from webapp.words.language import _, ngettext, sentences
from webapp.words.names import cell_name, cell_names, risk_name
from webapp.words.reasons import short_names, step_words

_SHORT_NAME = re.compile(r"\((\d+),(\d+)\)")


class Explanation(NamedTuple):
    """What the coach says: an opening sentence, the steps, and what to do."""

    lead: str = ""
    steps: tuple[str, ...] = ()
    action: str = ""
    key: str = ""  # What a short name such as (2,3) means.

    def __str__(self) -> str:
        if len(self.steps) <= 1:
            return sentences(self.lead, *self.steps, self.action, self.key)
        numbered = (f"{number}. {step}" for number, step in enumerate(self.steps, start=1))
        return "\n".join(filter(None, [self.lead, *numbered, sentences(self.action, self.key)]))


def too_tangled() -> str:
    return _("This position is too tangled to work out. Open a few more cells and ask again.")


def odds_too_tangled() -> str:
    return _("The odds are too tangled to work out here.")


def hint_words(hint: Hint, position: Position) -> Explanation:
    grid = position.size.grid
    if hint is None:
        return Explanation(too_tangled())
    if isinstance(hint, Guess):
        return Explanation(
            _(
                "No cell is certain to be safe, so a guess is needed. The safest is {cell}, "
                "where the risk of a mine is {risk}.",
                cell=cell_names(hint.cell, grid),
                risk=risk_name(hint.risk),
            )
        )
    count, cells = hint.cells.bit_count(), short_names(hint.cells, grid)
    lead = ""
    if hint.are_mines:
        action = ngettext("Flag it.", "Flag them.", count)
        if hint.done:
            left = ngettext("{cells} is left.", "{cells} are left.", count, cells=cells)
            action = sentences(left, action)
    elif hint.cells & position.showing(FLAG):
        lead = ngettext(
            "The flag at {cells} is wrong.", "The flags at {cells} are wrong.", count, cells=cells
        )
        action = ngettext("Take it off.", "Take them off.", count)
    else:
        action = ngettext("Open it.", "Open them.", count)
    return explained(lead, proof_steps(hint, position), action)


def verdict_words(verdict: Verdict, before: Position) -> Explanation:
    grid = before.size.grid
    match verdict:
        case Mistake(proof):
            lead = _("A mistake: the numbers showed that mine.")
            return explained(lead, proof_steps(proof, before))
        case NeedlessRisk(risk, proof):
            lead = _(
                "A needless risk: the chance of hitting a mine was {risk}, and another cell was "
                "certain to be safe.",
                risk=risk_name(risk),
            )
            return explained(lead, proof_steps(proof, before))
        case PoorGuess(risk, safest):
            return Explanation(
                _(
                    "A poor guess: no cell was certain to be safe, but you took a risk of {risk}. "
                    "At {cell} it was only {least}.",
                    risk=risk_name(risk),
                    least=risk_name(safest.risk),
                    cell=cell_names(safest.cell, grid),
                )
            )
        case BadLuck(risk, safest):
            return Explanation(
                _(
                    "Bad luck: no cell was certain to be safe. The risk you took was {risk}. The "
                    "smallest on offer was {least}, at {cell}.",
                    risk=risk_name(risk),
                    least=risk_name(safest.risk),
                    cell=cell_names(safest.cell, grid),
                )
            )
        case _:
            return Explanation(_("That position was too tangled to judge."))


def proof_steps(proof: Proof, position: Position) -> tuple[str, ...]:
    """Return the words for each step of a proof."""
    grid = position.size.grid
    unproven = position.showing(FLAG) & ~proof.known
    for step in proof.steps:
        if not step.supposed:
            unproven &= ~step.cells
    skipped = _("Other numbers prove the marked cells.") if proof.skipped else ""
    said = []
    for step in proof.steps:
        in_view = grid.all if step.rule.uses_total else 0
        for clue in step.clues:
            in_view |= clue.cells
        ignored = _not_counted(unproven & in_view, position)
        said.append(sentences(skipped, ignored, step_words(step, position)))
        skipped, unproven = "", unproven & ~in_view
    return tuple(said)


def explained(lead: str, steps: tuple[str, ...], action: str = "") -> Explanation:
    """Return an explanation, with a key that spells out its first short name, such as "(2,3)"."""
    key = ""
    if name := _SHORT_NAME.search(sentences(lead, *steps, action)):
        cell = Cell(int(name[1]), int(name[2]))
        key = _("{name} means {cell}.", name=name[0], cell=cell_name(cell))
    return Explanation(lead, steps, action, key)


def _not_counted(flags: Cells, position: Position) -> str:
    if not flags:
        return ""
    return ngettext(
        "The flag at {cells} is not proven, so it does not count.",
        "The flags at {cells} are not proven, so they do not count.",
        flags.bit_count(),
        cells=short_names(flags, position.size.grid),
    )
