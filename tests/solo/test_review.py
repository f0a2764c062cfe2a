from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.course.pupil import answer, position_on, right_cells, wrong_cells
from tests.drawing import board_with, chord, flag, open_
from tests.layouts import SMALL
from webapp.game.batch import Attempt, play_batch
from webapp.game.board import Board
from webapp.game.log import Log
from webapp.game.mines import random_mines
from webapp.game.sizes import Size

# From the top left, (1,3) and (5,3) are mines for all to see.
WALL = "..*....* ........ .....*.. ........ ..*..*.*"


def judged(page):
    return [item["data-judged"] for item in page.soup.select("ol#judged > li")]


def log_cookie(player, game):
    return player.client.get_cookie("minesweeper-log", path=game.url.split("?")[0][16:])


def test_it_judges_each_open_and_chord_and_jumps_to_a_lucky_risk(player, start_on):
    start_on(WALL)
    player.type("3 3; f 1 3; 2 3; 2 8")
    player.type("5 3")
    page = player.press("#review")

    assert judged(page) == ["proven", "proven", "needless", "mistake"]
    assert page.text("#summary") == (
        "You made 2 moves that were sure to be safe, 1 mistake, and 1 guess that you did not need."
    )
    assert page.texts("#judged a:not(.proven)") == ["No need to guess", "Mistake"]
    page = player.press("#tell")
    assert page.text("#coach").startswith("You were lucky. There was no need to guess")
    assert (page.picture[1][-1], page.has("[data-hint=safe]")) == ("#", True)
    assert page.text("#clicks").startswith("5 / ")

    page = player.press("#tell", on=player.press("#next-to-mend"))
    assert "so (5,3) is a mine." in page.text("#coach")
    assert not page.has("#next")
    assert player.press("#practise").one("#puzzle")["data-skill"] == "mines"
    assert player.press("#analyse-it", on=page).marked("data-odds")[5, 3] == "100"


@pytest.mark.parametrize("move", [3, 4])
def test_a_needless_risk_or_a_mistake_is_a_puzzle_before_it_is_explained(player, start_on, move):
    start_on(WALL)
    player.type("3 3; f 1 3; 2 3; 2 8")
    player.type("5 3")
    player.press("#review")
    page = player.press(f"#judged li:nth-child({move}) a")
    assert not page.has("[data-hint], [data-odds]")
    assert page.text("#coach") == "There was a better move. Can you find it?"

    puzzle = player.press("#replay")
    assert not puzzle.has("#link")
    assert position_on(puzzle).rows == tuple(page.picture)
    assert not answer(player, is_right=False).has("#board [data-hint]")
    assert position_on(player.press("#try-again")) == position_on(puzzle)
    safe = right_cells(puzzle)
    assert len(safe) > 1
    assert player.press("#check", cell=safe[-1]).has("[data-right=yes]")
    assert player.press("#check", puzzle, cell=[safe[0], wrong_cells(puzzle)[0]]).has("#try-again")
    page = player.press("#next")
    assert page.one("#judged [aria-current]")["data-number"] == str(move)
    assert page.has("[data-hint=safe]")


@pytest.mark.parametrize(("columns", "said"), [(16, "your board"), (50, "a part of your board")])
def test_a_puzzle_says_whether_it_is_the_whole_board(player, start_on, columns, said):
    start_on(" ".join(row.ljust(columns, ".") for row in WALL.split()))
    player.type(f"3 3; 3 {columns}; 5 3")
    player.press("#review")
    assert f"This is {said}, just before that move." in player.press("#replay").text("main")


def test_a_puzzle_leads_back_only_to_a_review_that_the_server_named(player, start_on):
    start_on(SMALL)
    player.type("3 1; 2 4")
    address = player.press("#review").link("#replay").split("?")[0]
    assert "damaged" in player.get(f"{address}?review=/elsewhere").alert


def test_a_sound_move_shows_no_safe_cell_that_it_did_not_need(player, start_on):
    start_on(WALL)
    player.type("3 3; f 1 3; 2 3; 2 8")
    player.type("5 3")
    player.press("#review")
    page = player.press("#previous")
    marks = page.marked("data-hint", "#board")
    assert all(abs(row - 2) <= 1 >= abs(column - 3) for row, column in marks), marks


def test_a_long_games_strip_is_short_and_skips_no_move_that_mattered(player, start_on):
    start_on(" ".join(["." * 30, "*" * 30, "." * 30, "*" * 30]))
    for row, first in ((1, 1), (1, 16), (3, 1)):
        player.type("; ".join(f"{row} {column}" for column in range(first, first + 15)))
    player.type("2 1")
    page = player.press("#review")
    shown = page.soup.select("#judged li:not(.within)")
    assert len(shown) < 30 < len(judged(page)) == 46
    assert page.has("#judged .mistake")
    assert not page.has("#judged .within :is(.mistake, .needless, .poor)")
    assert len(player.press("#judged li:last-child a").soup.select("#judged [aria-current]")) == 1


def test_every_step_of_a_real_game_can_be_shown(player):
    player.start("beginner")
    player.click(5, 5)
    player.win()
    assert player.press("#review").text("#summary").endswith("Nothing to mend.")
    page = player.press("#judged li:first-child a")
    assert set("".join(page.picture)) == {"#"}
    while page.has("#next"):
        page = player.press("#next")
        assert page.text("#coach").startswith("That was certain to be safe.")
        assert page.has("td.last[data-hint=safe]")


def test_a_guess_that_was_needed_is_not_blamed(player, start_on):
    start_on(".. .*")
    player.type("1 1; 1 2; 2 1")
    assert judged(player.press("#review")) == ["proven", "forced", "forced"]
    assert player.page.text("#coach").startswith("A fair guess")
    assert player.page.link("#practise").endswith("/odds")


@pytest.mark.parametrize(
    ("layout", "is_lost"), [("...... *..*.. ......", False), ("*..... ...*.. ......", True)]
)
def test_a_poor_guess_is_named_and_the_review_opens_on_it(player, start_on, layout, is_lost):
    start_on(layout)
    player.type("1 2; 1 1")  # The risk is 20% beside the number, and about 8% away from it.
    page = player.press("#review", on=player.page if is_lost else player.type("2 1"))
    assert "poor guess" in page.text("#summary")
    assert "Nothing to mend" not in page.text("#summary")
    assert page.text("#judged li:nth-child(2) [aria-current]") == "Poor guess"
    assert ("was a safer try" in page.text("#coach"), judged(page)[1]) == (True, "forced")


def test_a_game_whose_start_is_missing_is_not_praised(player, start_on):
    start_on(SMALL)
    game = player.type("3 1; 1 4")
    player.client.delete_cookie("minesweeper-log", path=log_cookie(player, game).path)
    page = player.press("#review", on=player.type("3 4"))
    assert page.text("#summary") == "You made 1 move that was sure to be safe."


def test_an_undone_move_stays_in_the_review(player, start_on):
    start_on(SMALL)
    player.type("3 1; 2 4")
    player.press("#undo")
    player.type("1 4; 3 4")
    page = player.press("#review")
    assert judged(page) == ["proven", "mistake", "proven", "proven"]
    assert page.text("#said").endswith("You hit a mine. You took it back.")


def test_a_game_in_progress_has_no_review(player):
    assert "once it is over" in player.get(player.start().url.split("?")[0] + "/review").alert


def test_a_given_opening_is_no_gap(player, start_on):
    start_on(SMALL)
    player.type("3 1; 2 4")
    player.press("#retry")
    player.type("1 4; 3 4")
    page = player.press("#review")
    assert (judged(page), page.has("#gap")) == (["proven", "proven"], False)


@pytest.mark.parametrize(("rest", "moves", "gap"), [("3 4", 1, "start of"), (None, 0, "cannot")])
def test_a_game_that_lost_its_log_says_what_cannot_be_reviewed(player, start_on, rest, moves, gap):
    start_on(SMALL)
    game = player.type("3 1; 1 4" if rest else "3 1; 2 4")
    player.client.delete_cookie("minesweeper-log", path=log_cookie(player, game).path)
    page = player.press("#review", on=player.type(rest) if rest else game)
    assert (len(judged(page)), gap in page.text("#gap"), page.has("#clicks")) == (
        moves,
        True,
        False,
    )


def test_a_game_that_outgrows_its_log_keeps_its_end(player, start_on, monkeypatch):
    monkeypatch.setattr("webapp.solo.store.log_and_flags.LONGEST_LOG", 4)
    start_on(WALL)
    player.type("3 3; 1 4; 1 5; 5 3")
    page = player.press("#review")
    assert (judged(page), page.has("#gap")) == (["mistake"], True)


def test_a_log_goes_with_its_game(player):
    player.start()
    game = player.click(5, 5)
    assert log_cookie(player, game)
    for _ in range(3):
        player.start("custom", rows=50, columns=50, mines=9)
        player.flag(1, 1)
    assert (player.get(game.url).status, log_cookie(player, game)) == (404, None)


@given(st.integers(0, 10**6))
def test_a_log_plays_any_game_again_whatever_the_flags(seed):
    rng, size = Random(seed), Size(6, 7, 4)
    board = Board(size, random_mines(size, size.middle, rng), survives_mines=True)
    log, seen = Log.of(board, b""), []
    for _ in range(40):
        move = rng.choice([open_, flag, flag, chord, chord])(rng.randint(1, 6), rng.randint(1, 7))
        batch = play_batch(board, [Attempt(move, confirmed=True)])
        seen += [
            (o.before.opened, o.after.just_risked) for o in batch.outcomes if o.after.just_opened
        ]
        packed = log.after(batch.outcomes, batch.board).pack(size.grid)
        log = Log.of(board := batch.board, packed)
    assert [(turn.before.opened, turn.risked) for turn in log.turns(board)] == seen


def test_a_log_that_is_cut_short_or_runs_on_gives_no_turns():
    batch = play_batch(board_with(WALL), [Attempt(open_(3, 1)), Attempt(open_(1, 4))])
    log = Log.of(board_with(WALL), b"").after(batch.outcomes, batch.board)
    assert [turn.move for turn in log.turns(batch.board)] == [open_(3, 1), open_(1, 4)]

    assert log._replace(entries=log.entries[:2]).turns(batch.board) == []
    assert log.turns(batch.outcomes[0].after) == []


@given(st.binary(max_size=8))
def test_a_damaged_log_gives_turns_that_lead_to_the_board_or_none(entries):
    board = board_with(SMALL).after(open_(3, 1))
    if turns := [turn for turn in Log(0, 0, entries).turns(board) if not turn.taken_back]:
        assert turns[-1].before.after(turns[-1].move).opened == board.opened


def test_the_coach_blames_a_chords_wrong_flag_first_and_so_does_the_review(player, start_on):
    start_on(SMALL)
    player.click(3, 1)
    player.flag(1, 4)

    assert player.click(2, 3).text("#coach").startswith("The flag at (1,4) was wrong.")
    player.press("#review")
    assert "The flag at (1,4) was wrong." in player.press("#tell").text("#coach")


def test_a_win_by_the_first_click_has_no_speed(player, start_on):
    start_on("....*")

    assert player.click(1, 1).texts(".figures li") == ["Time 0:00.0"]
