"""A player who has all the progress that cookies keep, without the hours of play."""

from datetime import UTC, datetime, timedelta
from random import Random

from webapp.course.mastery import Mastery, SkillRecord
from webapp.game.sizes import LEVELS, Size
from webapp.progress.bundle import Bundle
from webapp.solo.daily import DailyRecord
from webapp.solo.history import DAYS_KEPT, GAMES_KEPT, Cause, DayResult, History, PastGame
from webapp.solo.records import Category, Record
from webapp.solver.skills import SKILLS


def veterans_link(app, *, is_erratic=False):
    """The address that brings it all. An erratic player's games hardly compress."""
    rng, today = Random(1), datetime.now(UTC).date()
    game = _erratic_game if is_erratic else _usual_game
    games = tuple(game(rng, today, ago) for ago in reversed(range(GAMES_KEPT)))
    days = {today - timedelta(ago): rng.choice(list(DayResult)) for ago in range(DAYS_KEPT)}
    records = {
        Category(level, no_guess): Record(rng.randrange(500, 999), rng.randrange(500), size.mines)
        for level, size in LEVELS.items()
        for no_guess in (True, False)
    }
    skills = {n: SkillRecord(40 - n, 30 - n, max(6 - n, 0), n < 2) for n in range(len(SKILLS))}
    daily = DailyRecord(today, today, 3, 95.5)
    with app.test_request_context():
        bundle = Bundle(today, records, daily, History(games, days), Mastery(skills))
        return f"progress/take/{bundle.caught_up('0').token}"


def _usual_game(rng, today, ago):
    size = LEVELS[rng.choice(["starter", "beginner", "beginner", "intermediate", "expert"])]
    is_won = rng.random() < 0.6
    done = 1 if is_won else rng.random()
    moves = 2 + int(done * size.mines * rng.uniform(1.5, 2.5))
    return PastGame(
        rng.randbytes(4).hex(),
        today - timedelta(ago // 5),
        size,
        int(done * size.mines * rng.uniform(20, 30) * (1 + ago / 100)),
        max(moves - rng.randrange(1 + ago // 30) - (not is_won), 1),
        moves,
        is_won,
        no_guess=rng.random() < 0.9,
        practice=rng.random() < 0.1,
        is_daily=False,
        cause=Cause.NONE if is_won else rng.choice([Cause.MISTAKE, Cause.NEEDLESS_RISK]),
        skill=None if is_won else rng.choice(SKILLS[:3]),
    )


def _erratic_game(rng, today, ago):
    rows, columns, moves = rng.randint(9, 50), rng.randint(9, 50), rng.randint(1, 1000)
    return PastGame(
        rng.randbytes(4).hex(),
        today - timedelta(4 * ago),
        Size(rows, columns, rng.randrange(1, rows * columns)),
        rng.randrange(10_000_000),
        rng.randint(0, moves),
        moves,
        *(rng.random() < 0.5 for _ in range(4)),
        rng.choice(list(Cause)),
        rng.choice(SKILLS),
    )
