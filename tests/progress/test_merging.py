"""The laws of adding progress, over any story of games, answers and links on three devices."""

from datetime import date, timedelta
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.course.mastery import Mastery, PuzzleId
from webapp.game.sizes import LEVELS
from webapp.progress.bundle import Bundle, share_name
from webapp.progress.ledger import SHARES_KEPT
from webapp.progress.merge import merged
from webapp.solo.daily import DailyRecord
from webapp.solo.history import History, PastGame
from webapp.solo.records import Category, Record
from webapp.solver.skills import Skill
from webapp.web.tokens import PROGRESS_LINK

DAY = date(2027, 1, 1)
BEGINNER = Category("beginner", no_guess=True)
NEW = Bundle(DAY, {}, DailyRecord(), History(), Mastery())
NUMBERS = count(1)

DEVICES = st.integers(0, 2)
STORIES = st.lists(
    st.tuples(st.sampled_from(["game", "answer", "send", "bring"]), DEVICES, st.integers(0, 30)),
    min_size=10,
    max_size=40,
)


def ready(device):
    return device.caught_up(share_name(next(NUMBERS), 0))


def after_game(device, is_won, day=DAY):
    number, size = next(NUMBERS), LEVELS["beginner"]
    game = PastGame(f"{number:08x}", day, size, number, 1, 1, is_won, True, False, False)
    played, won, best = device.records.get(BEGINNER, Record())
    record = Record(played + 1, won + is_won, best or (game.seconds if is_won else None))
    return device._replace(records={BEGINNER: record}, history=device.history.with_game(game))


def after_answer(device, is_right):
    puzzle = PuzzleId(next(NUMBERS), 0)
    return device._replace(course=device.course.after(Skill.MINES, puzzle, is_right, ""))


def figures(device):
    record, skill = device.records.get(BEGINNER, Record()), device.course.of(Skill.MINES)
    return record.played, record.won, skill.tried, skill.right, len(device.history.games)


def figures_of(deeds):
    games, answers = ([is_good for k, _, is_good in deeds if k == kind] for kind in "ga")
    return len(games), sum(games), len(answers), sum(answers), len(games)


@settings(max_examples=60)
@given(STORIES)
def test_a_device_counts_once_each_thing_that_it_has_heard_of(app, story):
    devices, heard, links = [NEW] * 3, [frozenset()] * 3, []
    for turn, (deed, one, choice) in enumerate(story):
        if deed in ("game", "answer"):
            is_good = bool(choice % 2)
            devices[one] = (after_game if deed == "game" else after_answer)(devices[one], is_good)
            heard[one] |= {(deed[0], turn, is_good)}
        elif deed == "send":
            devices[one] = ready(devices[one])
            with app.test_request_context():
                links.append((PROGRESS_LINK.unpack(devices[one].token, Bundle.unpack), heard[one]))
        elif links:
            (sent, news), here = links[choice % len(links)], ready(devices[one])
            devices[one], heard[one] = merged(here, sent), heard[one] | news
            assert merged(devices[one], sent) == devices[one]
            other_way = merged(sent, here)
            assert other_way.records == devices[one].records
            assert other_way.course.records == devices[one].course.records
        assert figures(devices[one]) == figures_of(heard[one])


def test_a_link_that_is_carried_through_many_browsers_stays_small_and_right():
    first = link = ready(after_game(NEW, True))
    for _ in range(3 * SHARES_KEPT):
        link = ready(after_game(merged(ready(NEW), link), False))
    assert len(link.games.shares) == SHARES_KEPT
    assert figures(merged(first, link))[:2] == (3 * SHARES_KEPT + 1, 1)


def test_a_full_list_keeps_the_latest_hundred_and_is_then_left_as_it_is():
    here = sent = NEW
    for number in range(80):
        day = DAY + timedelta(number // 7)
        here, sent = after_game(here, True, day), after_game(sent, False, day)
    sent = ready(sent)
    both = merged(ready(here), sent)
    assert figures(both) == (160, 80, 0, 0, 100)
    assert merged(both, sent) == both


def test_progress_that_was_copied_with_no_ledger_is_not_doubled():
    copied = after_answer(after_game(after_game(NEW, True), False), True)
    one, other = ready(after_game(copied, True)), ready(after_game(copied, False))
    assert figures(merged(one, other)) == (4, 2, 1, 1, 4)
    assert figures(merged(merged(other, one), merged(one, other))) == (4, 2, 1, 1, 4)
