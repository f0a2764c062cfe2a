"""The coach's guess, and why it chose that cell."""

from webapp.game.grid import Grid
from webapp.solver.guesses import Guess
from webapp.solver.verdicts import BadLuck, PoorGuess
from webapp.words.labels import risk_name
from webapp.words.language import _, sentences
from webapp.words.reasons import short_names


def guess_words(guess: Guess, grid: Grid) -> str:
    advice = _(
        "No cell is certain to be safe, so a guess is needed. Try {cell}, where the risk of a "
        "mine is {risk}.",
        cell=short_names(guess.cell, grid),
        risk=risk_name(guess.risk),
    )
    return sentences(advice, _why(guess, grid))


def _why(guess: Guess, grid: Grid) -> str:
    if guess.chance_to_win is not None:
        return _(
            "No cell gives a better chance of winning, which is {chance} with the best play.",
            chance=risk_name(guess.chance_to_win),
        )
    if guess.twin:
        return _(
            "No other cell can ever tell it from {cell}, so waiting would not help.",
            cell=short_names(guess.twin, grid),
        )
    if guess.is_safest:
        return _("No cell is safer.")
    return _("It is nearly the safest, and likely to tell you more.")


def risks_compared(verdict: PoorGuess | BadLuck, grid: Grid) -> str:
    is_worth_it = isinstance(verdict, BadLuck) and verdict.is_worth_more_risk
    return sentences(
        _("Your chance of hitting a mine was {risk}.", risk=risk_name(verdict.risk)),
        _(
            "The smallest chance was {least}, at {cell}.",
            least=risk_name(verdict.shown.risk),
            cell=short_names(verdict.shown.cell, grid),
        ),
        _("Even so, the coach knows no better way to win than your guess.") if is_worth_it else "",
    )
