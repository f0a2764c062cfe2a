"""Records and skills as the plain counts that a ledger holds. These keys are stored."""

from collections.abc import Iterable, Mapping

from webapp.course.mastery import Marked, SkillRecord
from webapp.progress.ledger import Counts, summed
from webapp.solo.history import PastGame
from webapp.solo.records import Category, Record, Records


def of_records(records: Records) -> Counts:
    return summed(
        dict(zip(_game_keys(category), (record.played, record.won), strict=True))
        for category, record in records.items()
    )


def of_games(games: Iterable[PastGame]) -> Counts:
    """Return what these games surely added to the records."""
    return summed(
        of_records({Category(game.size.level, game.no_guess): Record(1, game.is_won)})
        for game in games
        if not game.practice and not game.is_shared
    )


def of_skills(records: Mapping[int, SkillRecord]) -> Counts:
    return summed(
        dict(zip(_answer_keys(number), (record.tried, record.right), strict=True))
        for number, record in records.items()
    )


def of_answer(answer: Marked) -> Counts:
    return of_skills({answer.skill_number: SkillRecord(1, answer.is_right)})


def played_and_won(counts: Counts, category: Category) -> tuple[int, int]:
    played, won = (counts.get(key, 0) for key in _game_keys(category))
    return max(played, won), won


def tried_and_right(counts: Counts, skill_number: int) -> tuple[int, int]:
    tried, right = (counts.get(key, 0) for key in _answer_keys(skill_number))
    return max(tried, right), right


def _game_keys(category: Category) -> tuple[str, str]:
    name = f"{category.level[0]}{category.no_guess:d}"
    return name, f"{name}+"


def _answer_keys(skill_number: int) -> tuple[str, str]:
    return f"{skill_number}", f"{skill_number}+"
