"""Chances, and the counting of layouts that gives them."""

from fractions import Fraction

from babel.numbers import get_decimal_symbol

from webapp.puzzles.chances import Flaw
from webapp.words.language import _, spoken_locale
from webapp.words.names import risk_name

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


def why_chance_unread(flaw: Flaw) -> str:
    return {
        Flaw.EMPTY: _("Type a chance, such as 2/9 or 22%."),
        Flaw.UNREADABLE: _("That cannot be read as a chance. Type one like 2/9, 22% or 0.22."),
        Flaw.OUT_OF_RANGE: _(
            "A chance is from 0% to 100%. In a fraction, the number of all the layouts comes last."
        ),
        Flaw.BARE_NUMBER: _(
            "That number could mean two things. Add a % sign, or type a fraction. A certain mine "
            "is 100%."
        ),
        Flaw.RATIO: _("A ratio could mean two things. Type a fraction or a percentage."),
        Flaw.SEVERAL: _("Those are different chances. Type only one."),
    }[flaw]
