"""The one skill to practise next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from webapp.course.mastery import Mastery
from webapp.game.sizes import LEVELS
from webapp.solo.history import Cause, PastGame
from webapp.solo.sure_moves import BASICS
from webapp.solver.skills import SKILLS, Skill

# Few enough that the advice moves on when the player does.
RECENT_GAMES = 20


class NextSkill(NamedTuple):
    skill: Skill | None  # None if no loss calls for one, and every skill is mastered.
    avoidable: int  # The recent losses that it would have avoided. If none, the course chose it.
    losses: int
    unlucky: int


def advice_from(games: Sequence[PastGame], course: Mastery) -> NextSkill:
    """Return the skill that would have avoided most recent losses, and of equals the easiest.

    An Expert win with no help shows that the player has the basics, whatever came before it.
    """
    known: Sequence[Skill] = ()
    lost: list[PastGame] = []
    for age, game in zip(range(len(games), 0, -1), games, strict=True):
        if game.is_won and not game.practice and game.size == LEVELS["expert"]:
            known, lost = BASICS, [loss for loss in lost if loss.skill not in BASICS]
        elif age <= RECENT_GAMES and (game.cause or not game.is_won):
            lost.append(game)
    to_learn = (skill for skill in SKILLS if skill not in (*known, *course.mastered))
    missed = Counter(game.skill for game in lost if game.skill)
    worst = min(missed, key=lambda skill: (-missed[skill], skill.level), default=None)
    unlucky = sum(game.cause is Cause.BAD_LUCK for game in lost)
    return NextSkill(
        worst or next(to_learn, None), max(missed.values(), default=0), len(lost), unlucky
    )
