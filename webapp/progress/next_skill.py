"""The one skill to practise next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from webapp.course.mastery import Mastery
from webapp.solo.history import Cause, PastGame
from webapp.solver.skills import Skill

# Few enough that the advice moves on when the player does.
RECENT_GAMES = 20


class NextSkill(NamedTuple):
    skill: Skill | None  # None if no loss calls for one, and every skill is mastered.
    avoidable: int  # The recent losses that it would have avoided. If none, the course chose it.
    losses: int
    unlucky: int


def advice_from(games: Sequence[PastGame], course: Mastery) -> NextSkill:
    """Return the skill that would have avoided most recent losses, and of equals the easiest."""
    lost = [game for game in games[-RECENT_GAMES:] if game.cause or not game.is_won]
    missed = Counter(game.skill for game in lost if game.skill)
    worst = min(missed, key=lambda skill: (-missed[skill], skill.level), default=None)
    unlucky = sum(game.cause is Cause.BAD_LUCK for game in lost)
    return NextSkill(
        worst or course.next_skill(), max(missed.values(), default=0), len(lost), unlucky
    )
