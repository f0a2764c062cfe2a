"""Hints and verdicts, in sentences that a child can follow."""

import re
from itertools import groupby
from typing import NamedTuple

from webapp.game.grid import Cells
from webapp.game.position import FLAG, Position
from webapp.solver.guesses import Guess
from webapp.solver.hints import Hint
from webapp.solver.proofs import Proof
from webapp.solver.verdicts import BadLuck, Mistake, NeedlessRisk, PoorGuess, Verdict
from webapp.words.guesses import guess_words, risks_compared
from webapp.words.labels import cell_name, risk_name, short_name
from webapp.words.language import _, ngettext, sentences
from webapp.words.letters import cells_named
from webapp.words.moves import flags_were_wrong
from webapp.words.reasons import short_names, step_parts, what_they_share

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!]) |(?<=[。！])(?=.)")


class Part(NamedTuple):
    """As much of an explanation as is shown at a time."""

    words: str
    step: int | None = None  # Its place among the proof's steps.
    concludes: bool = True  # No more of that step follows, so what it settles may be marked.


class Explanation(NamedTuple):
    """What the coach says: an opening, the steps of a proof, and what to do."""

    lead: str = ""
    proof: Proof | None = None
    position: Position | None = None  # The one that the proof is about.
    action: str = ""
    aside: str = ""
    by_sentence: bool = False  # It is shown a sentence at a time, and not a step at a time.

    @property
    def steps(self) -> tuple[str, ...]:
        by_step = groupby(self._of_the_proof, key=lambda part: part.step)
        return tuple(sentences(*(part.words for part in parts)) for _step, parts in by_step)

    @property
    def parts(self) -> list[Part]:
        """The lead and the steps, as they are shown in turn. The action goes with the last."""
        parts = [Part(self.lead)] if self.lead else []
        parts += (reasons := self._of_the_proof)
        if self.by_sentence:
            split = _BETWEEN_SENTENCES.split
            return [part._replace(words=one) for part in parts for one in split(part.words)]
        return parts if len(reasons) > 1 else [Part(sentences(*(part.words for part in parts)))]

    @property
    def _of_the_proof(self) -> list[Part]:
        return proof_parts(self.proof, self.position) if self.proof and self.position else []

    @property
    def key(self) -> str:
        """What its first short name, such as (2,3), means."""
        for cell in cells_named(sentences(self.lead, *self.steps)):
            return _("{name} means {cell}.", name=short_name(cell), cell=cell_name(cell))
        return ""

    def __str__(self) -> str:
        steps, ending = self.steps, sentences(self.action, self.key, self.aside)
        if len(steps) <= 1:
            return sentences(self.lead, *steps, ending)
        numbered = (f"{number}. {step}" for number, step in enumerate(steps, start=1))
        return "\n".join(filter(None, [self.lead, *numbered, ending]))


def too_tangled() -> str:
    return _("This position is too tangled to work out. Open a few more cells and ask again.")


def odds_too_tangled() -> str:
    return _("The odds are too tangled to work out here.")


def hint_words(hint: Hint, position: Position) -> Explanation:
    grid = position.size.grid
    if hint is None:
        return Explanation(too_tangled())
    if isinstance(hint, Guess):
        return Explanation(guess_words(hint, grid))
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
    return Explanation(lead, hint, position, action)


def verdict_words(verdict: Verdict, before: Position, wrong_flags: Cells = 0) -> Explanation:
    """Return the verdict on a move. If it was a chord, the wrong flags that it trusted lead."""
    words = _verdict_words(verdict, before)
    blame = flags_were_wrong(wrong_flags, before.size.grid, short_names)
    return words._replace(lead=sentences(blame, words.lead))


def _verdict_words(verdict: Verdict, before: Position) -> Explanation:
    grid = before.size.grid
    match verdict:
        case Mistake(proof):
            mine = short_name(grid.first(proof.cells))
            lead = _("Good try, but the numbers showed a mine at {cell}.", cell=mine)
            return Explanation(lead, proof, before)
        case NeedlessRisk(risk, proof):
            lead = sentences(
                _("There was no need to guess: another cell was certain to be safe."),
                _("Your chance of hitting a mine was {risk}.", risk=risk_name(risk)),
            )
            return Explanation(lead, proof, before)
        case PoorGuess(shown=safest):
            lead = _(
                "You had to guess, but {cell} was a safer try.", cell=short_names(safest.cell, grid)
            )
            return Explanation(sentences(lead, risks_compared(verdict, grid)))
        case BadLuck():
            lead = _("Bad luck: no cell was certain to be safe, so you had to guess.")
            return Explanation(sentences(lead, risks_compared(verdict, grid)))
        case _:
            return Explanation(_("That position was too tangled to judge."))


def proof_parts(proof: Proof, position: Position) -> list[Part]:
    """Return the words of a proof, in parts that each say one thing."""
    grid = position.size.grid
    unproven = position.showing(FLAG) & ~proof.known
    for step in proof.steps:
        if not step.supposed:
            unproven &= ~step.cells
    skipped = _("Other numbers have settled the marked cells.") if proof.skipped else ""
    said: list[Part] = []
    for place, step in enumerate(proof.steps):
        in_view = grid.all if step.rule.uses_total else 0
        for clue in step.clues:
            in_view |= clue.cells
        parts = step_parts(step, position)
        if step.rule.compares_two and not (place and step.clues == proof.steps[place - 1].clues):
            parts.insert(0, what_they_share(step, grid))
        parts[0] = sentences(skipped, _not_counted(unproven & in_view, position), parts[0])
        said += [Part(words, place, concludes=False) for words in parts[:-1]]
        said.append(Part(parts[-1], place))
        skipped, unproven = "", unproven & ~in_view
    return said


def _not_counted(flags: Cells, position: Position) -> str:
    if not flags:
        return ""
    return ngettext(
        "The flag at {cells} might be wrong, so it does not count.",
        "The flags at {cells} might be wrong, so they do not count.",
        flags.bit_count(),
        cells=short_names(flags, position.size.grid),
    )
