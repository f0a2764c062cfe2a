"""Exact odds and the coach's next step, for a position that came from outside."""

from typing import NamedTuple

from webapp.board_page.advice import Advice, hint_on, risks_by_cell
from webapp.board_page.cells import Drawing, draw, marks_of
from webapp.board_page.checked_odds import checked_odds
from webapp.game.position import FLAG, HIT, Position
from webapp.solver.odds import Odds
from webapp.words.hints import Explanation
from webapp.words.language import _


class Analysis(NamedTuple):
    drawing: Drawing
    coach: Explanation | None
    position: Position
    odds: Odds

    @property
    def has_hit(self) -> bool:
        return bool(self.position.showing(HIT))


def analysis_of(position: Position) -> Analysis:
    odds = checked_odds(position)
    if position.is_untouched:
        advice = Advice(Explanation(_("Nothing is open yet, so every cell has the same risk.")))
    elif odds.safe or odds.risky or odds.mines & ~position.showing(FLAG):
        advice = hint_on(position)
    else:
        advice = Advice(Explanation(_("The board is clear.")))
    marks = marks_of(advice._replace(risks=risks_by_cell(odds, position)))
    return Analysis(draw(position, marks), advice.words, position, odds)
