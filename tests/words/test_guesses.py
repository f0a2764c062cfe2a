import pytest

from tests.drawing import position_of
from webapp.solver.budget import Budget
from webapp.solver.hints import hint_for
from webapp.solver.verdicts import verdict_on
from webapp.words.hints import hint_words, verdict_words

COIN_TOSS = position_of("## 33 XX" + " ##" * 15, mines=8)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        (position_of("1# ##", mines=1), "chance of winning, which is 33.3% with the best play."),
        (COIN_TOSS, "is 50%. No other cell can ever tell it from (1,2), so waiting"),
        (position_of("1########" + " #########" * 8, mines=10), "is 11.7%. No cell is safer."),
        (position_of("#1#######" + " #########" * 8, mines=14), "is 20%. It is nearly the safest"),
    ],
)
def test_a_guess_says_why_it_was_chosen(position, why):
    assert why in str(hint_words(hint_for(position, Budget()), position))


def test_a_riskier_guess_that_the_coach_would_make_is_bad_luck():
    cell = hint_for(COIN_TOSS, Budget()).cell

    said = verdict_words(verdict_on(COIN_TOSS, cell, cell, Budget()), COIN_TOSS).lead

    assert said.startswith("Bad luck")
    assert said.endswith("Even so, the coach knows no better way to win than your guess.")
