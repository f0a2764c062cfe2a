"""Adding one device's progress to another's. Nothing is erased, and nothing counts twice."""

from dataclasses import replace
from datetime import timedelta

from webapp.course.mastery import Mastery, SkillRecord
from webapp.progress import counts, legacy
from webapp.progress.bundle import Bundle, share_name
from webapp.progress.ledger import Counts
from webapp.solo.daily import DailyRecord
from webapp.solo.history import DayResult, History
from webapp.solo.records import Record, Records


def merged(here: Bundle, sent: Bundle) -> Bundle:
    """Return this device's progress with a link's added to it."""
    games_twice, answers_twice = legacy.copied_without_a_ledger(here, sent)
    for puzzle, answer in here.course.also_answered_in(sent.course):
        name = share_name(puzzle.dealt_at / 1000, answer.tag)
        answers_twice[name] = counts.of_answer(answer)
    games = here.games.joined(sent.games, games_twice)
    answers = here.answers.joined(sent.answers, answers_twice)
    history = here.history.with_run(here.daily).joined(sent.history.with_run(sent.daily))
    return Bundle(
        here.day,
        _records(here.records, sent.records, games.totals),
        _daily(here.daily, sent.daily, history),
        history,
        _course(here.course, sent.course, answers.totals),
        games,
        answers,
    )


def _records(ours: Records, theirs: Records, totals: Counts) -> Records:
    records = {}
    for category in ours | theirs:
        times = (side.get(category, Record()).best for side in (ours, theirs))
        best = min((time for time in times if time is not None), default=None)
        records[category] = Record(*counts.played_and_won(totals, category), best)
    return records


def _daily(ours: DailyRecord, theirs: DailyRecord, history: History) -> DailyRecord:
    """Return the later win, with its run lengthened by the days that were won on either device."""
    tried = max(filter(None, (ours.tried, theirs.tried)), default=None)
    latest = max(ours, theirs, key=lambda one: (one.won is not None, one.won, -(one.seconds or 0)))
    won = {day for day, mark in history.days.items() if mark is DayResult.WON}
    won |= {*ours.days_of_run, *theirs.days_of_run}
    run = 0
    while latest.won and latest.won - timedelta(run) in won:
        run += 1
    return latest._replace(tried=tried, run=run)


def _course(ours: Mastery, theirs: Mastery, totals: Counts) -> Mastery:
    records = {}
    for number in {**ours.records, **theirs.records}:
        sides = [side.records.get(number, SkillRecord()) for side in (ours, theirs)]
        tried, right = counts.tried_and_right(totals, number)
        # A side that has seen every answer knows the run, which the other's may have broken.
        run = max(side.run for side in [one for one in sides if one.tried == tried] or sides)
        records[number] = SkillRecord(tried, right, run, any(side.is_mastered for side in sides))
    return replace(ours.knowing(theirs), records=records)
