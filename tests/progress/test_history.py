"""Which games the history lists, and how its cookie lasts."""

from copy import deepcopy
from datetime import date
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.layouts import TWO_CLICKS
from tests.pages import AppVisitor
from tests.progress.reading import column, statuses
from tests.progress.veteran import veterans_link
from tests.web.jars import DAY, NEW, OLD, at, jar
from webapp.game.sizes import LEVELS, Size
from webapp.solo.history import Cause, DayResult, History, PastGame
from webapp.solver.skills import Skill
from webapp.web.solver_queue import Busy
from webapp.web.tokens import HISTORY


def name_of_its_cookie(player):
    return f"{player.cookie_name}-history"


def test_games_are_listed_newest_first_once_they_end(player, play):
    assert statuses(player) == []
    play(12.34)
    play(3, win=False)
    player.start()
    player.flag(1, 1)

    assert statuses(player) == ["lost", "won"]
    assert column(player, 3) == ["0:03.0", "0:12.3"]


def test_proven_moves_are_counted_as_the_review_counts_them(player, start_on):
    start_on("*.....*")
    for cell in [(1, 2), (1, 6), (1, 7)]:
        player.click(*cell)

    assert column(player, 4) == ["1/3"]
    judged = [move["data-judged"] for move in player.press("#history a").one("#judged")("li")]
    assert (judged.count("proven"), len(judged)) == (1, 3)


def test_a_double_click_ends_a_game_once(app, player, start_on):
    start_on(TWO_CLICKS)
    board = player.click(9, 9)
    before = deepcopy(player.client, {id(app): app})
    player.click(1, 1)
    player.click(1, 1, on=board)  # The first answer had arrived, or this is another tab.
    assert statuses(player) == ["lost"]

    player.client = before  # It had not.
    player.click(1, 1, on=board)
    assert statuses(player) == ["lost"]


def test_a_game_that_is_taken_back_is_listed_once_as_it_last_ended(player, play):
    lost = play(win=False)
    play()
    player.press("#undo", on=lost)
    player.click(1, 1)
    assert statuses(player) == ["lost", "won"]

    player.press("#undo", on=lost)
    player.click(1, 2)
    assert column(player, 2) == ["✓ Win Practice · Mistake", "✓ Win"]


def test_two_games_that_were_started_from_one_old_menu_are_both_listed(player):
    menu = player.get("")
    for _ in range(2):
        player.press('#quick-start [name="5-5"]', on=menu)
        player.post(f"{urlsplit(player.win().url).path}/remove")

    assert statuses(player) == ["won", "won"]


def test_a_retry_and_a_custom_board_are_games_too(player, play, start_on):
    play(win=False)
    player.press("#retry")
    player.click(1, 2)
    start_on("..*")
    player.click(1, 1)

    assert statuses(player) == ["won", "won", "lost"]
    assert column(player, 1)[0].startswith("1×3, 1 mine")


def test_only_a_game_that_is_still_saved_and_over_links_to_its_review(player, play):
    play(win=False)
    player.press("#undo")
    player.post(f"{play().one('#moves')['action']}/remove")
    kept = play().link("#review")

    assert player.get("/progress").link("#history a") == kept


def test_the_hundred_and_first_game_drops_the_oldest(app, player, play):
    player.get(veterans_link(app))
    player.press("#take")
    before = column(player, 3)

    play(1)

    assert (len(before), column(player, 3)) == (100, ["0:01.0", *before[:99]])


def test_a_busy_solver_loses_neither_the_move_nor_the_game(player, play, monkeypatch):
    def refuse(_work):
        raise Busy

    for module in ("solo.past_game", "board_page.judgements"):
        monkeypatch.setattr(f"webapp.{module}.run_solver", refuse)

    assert play(win=False).state == "lost"
    assert (statuses(player), column(player, 4)) == (["lost"], ["–"])


def test_only_an_ending_writes_the_history_and_looking_writes_nothing(player, play, start_on):
    play()
    start_on(TWO_CLICKS)
    player.client.delete_cookie(name_of_its_cookie(player))
    player.click(9, 9)

    assert name_of_its_cookie(player) not in jar(player)
    assert "Set-Cookie" not in player.get("/progress").headers


def test_a_server_with_another_key_keeps_a_history_of_its_own(make_app, tmp_path, play):
    first = AppVisitor(make_app())
    play(visitor=first)
    second = at(make_app(DATA_DIR=tmp_path / "other"), first)
    play(win=False, visitor=second)

    assert (statuses(first), statuses(second)) == (["won"], ["lost"])


def test_any_form_moves_the_history_to_a_new_key(make_app, play):
    player = AppVisitor(make_app(SECRET_KEY=OLD))
    play(visitor=player)
    old_name = name_of_its_cookie(player)
    at(make_app(SECRET_KEY=NEW, OLD_KEYS=OLD), player).start()

    assert statuses(at(make_app(SECRET_KEY=NEW), player)) == ["won"]
    assert old_name not in jar(player)


def test_the_history_is_renewed_with_the_session(player, play, clock):
    play()
    before = player.client.get_cookie(name_of_its_cookie(player))
    clock.wait(399 * DAY)
    player.start()

    renewed = player.client.get_cookie(name_of_its_cookie(player))
    assert renewed is not before
    assert (renewed.value, renewed.max_age) == (before.value, 400 * DAY)


def test_a_later_releases_history_is_left_alone(app, player, play):
    with app.test_request_context():
        newer = HISTORY.make(b"\x63?")
    player.client.set_cookie(name_of_its_cookie(player), newer)

    assert play().state == "won"
    assert "newer version" in player.get("/progress").text(".note")
    assert "neither sent nor added to" in player.get(veterans_link(app)).alert
    assert jar(player)[name_of_its_cookie(player)] == newer


@pytest.mark.parametrize("damaged", ["", "é!", "AQ.AQ"])
def test_a_damaged_history_is_a_fresh_start_that_costs_no_record(player, play, damaged):
    play()
    player.client.set_cookie(name_of_its_cookie(player), damaged)
    play(win=False)

    assert statuses(player) == ["lost"]
    assert player.page.texts("#records td")[1:] == ["2", "1"]


DAYS = st.dates(date(2030, 1, 1), date(2030, 12, 31))
GAMES = st.builds(
    PastGame,
    st.binary(min_size=4, max_size=4).map(bytes.hex),
    DAYS,
    st.sampled_from([*LEVELS.values(), Size(50, 50, 2499)]),
    st.integers(0, 2**32 - 1),
    st.integers(0, 500),
    st.integers(500, 1000),
    cause=st.sampled_from(Cause),
    skill=st.sampled_from([None, *Skill]),
)


@given(st.lists(GAMES), st.dictionaries(DAYS, st.sampled_from([DayResult.PLAYED, DayResult.WON])))
def test_a_history_comes_back_as_it_was_packed(games, days):
    history = History(tuple(games), days)

    assert History.unpack(history.pack()) == history
