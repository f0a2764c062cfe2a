import pytest

from tests.layouts import SMALL, TWO_CLICKS


def figures(page):
    return dict(text.rsplit(" ", 1) for text in page.texts(".figures li"))


def records(player):
    return [row.split() for row in player.get("/progress").texts("#records tbody tr")]


@pytest.fixture
def play(player, start_on, clock):
    """Play a Beginner game that takes this long."""

    def play(seconds, *, win=True, press=None, **fields):
        start_on(TWO_CLICKS, **fields)
        clock.wait(500)  # The clock starts at the first open.
        player.click(9, 9)
        if press:
            player.press(press)
        clock.wait(seconds)
        return player.click(1, 2 if win else 1)

    return play


def test_a_win_flags_the_mines_and_gives_the_figures(play):
    page = play(seconds=4)

    assert (page.state, page.text("#mines-left")) == ("won", "0")
    assert page.picture[0] == "F4FFFFFFF"
    assert figures(page) == {
        "Time": "0:04.0",
        "3BV": "2",
        "3BV/s": "0.50",
        "Best time": "0:04.0",
        "Played": "1",
        "Won": "1",
    }


@pytest.mark.parametrize(
    ("seconds", "language", "shown"),
    [(4.3, "en", "0:04.3"), (59.99, "en", "0:59.9"), (3725.5, "fr", "1:02:05,5")],
)
def test_a_finished_time_has_tenths_wherever_it_stands(player, play, seconds, language, shown):
    player.headers["Accept-Language"] = language

    assert play(seconds).text(".figures li:first-child b") == shown
    assert shown in records(player)[0]


def test_a_long_win_reads_in_minutes_and_stays_so(player, play, clock):
    assert play(seconds=1200).text("#clock") == "20:00"

    clock.wait(99)

    assert player.reload().text("#clock") == "20:00"
    assert play(seconds=3725).text("#clock") == "1:02:05"


def test_a_loss_tells_mines_the_hit_and_wrong_flags_apart(player, start_on):
    start_on("*.. ... ... ..*")
    player.click(2, 2)
    player.flag(1, 2)

    page = player.click(2, 2)

    hit, wrong, mine = page.cell(1, 1), page.cell(1, 2), page.cell(4, 3)
    assert page.state == "lost"
    assert [cell.get_text() for cell in (hit, wrong, mine)] == ["X", "!", "*"]
    assert [cell["class"].split()[0] for cell in (hit, wrong, mine)] == ["hit", "wrong", "mine"]
    assert [cell.span["aria-label"].split(": ")[1] for cell in (hit, wrong, mine)] == [
        "mine that was hit",
        "wrong flag",
        "mine",
    ]
    assert page.text("[role=status]") == (
        "You hit a mine at row 1, column 1. The flag at row 1, column 2 was wrong."
    )


def test_a_finished_game_takes_no_move(player, start_on):
    start_on(SMALL)
    old = player.click(3, 1)
    lost = player.click(2, 4)

    page = player.click(1, 4, on=old)

    assert (page.picture, page.alert) == (
        lost.picture,
        "This game is over, so it takes no more moves.",
    )


def test_only_a_quicker_win_changes_the_best_time(player, play):
    assert "A new best time!" in play(seconds=30).text()
    play(seconds=2, win=False)
    assert "A new best time!" not in play(seconds=31).text()
    assert records(player) == [["Beginner", "No-guess", "0:30.0", "3", "2"]]

    play(seconds=29)
    assert records(player) == [["Beginner", "No-guess", "0:29.0", "4", "3"]]


def test_best_times_are_kept_apart_for_the_two_kinds_of_board(player, play):
    play(seconds=30)
    play(seconds=10, no_guess=None)

    assert [row[1:3] for row in records(player)] == [["No-guess", "0:30.0"], ["Ordinary", "0:10.0"]]


def test_a_custom_board_won_by_its_first_click_sets_no_record(player, start_on):
    start_on("..*")

    assert player.click(1, 1).state == "won"
    assert records(player) == []


@pytest.mark.parametrize("help_", ["#hint", "#odds"])
def test_help_makes_a_game_practice_with_no_best_time(player, play, help_):
    page = play(seconds=5, press=help_)

    assert page.has("#practice")
    assert records(player) == [["Beginner", "No-guess", "–", "1", "1"]]


def test_the_fatal_move_can_be_taken_back_as_practice(player, play, clock):
    play(seconds=5, win=False)
    clock.wait(100)

    page = player.press("#undo")
    assert (page.state, page.picture[0], page.text("#clock")) == ("playing", "#" * 9, "0:05")
    assert page.has("#practice")

    assert player.click(1, 2).state == "won"
    assert records(player) == [["Beginner", "No-guess", "–", "1", "1"]]


def test_an_undo_sent_twice_takes_back_one_move(player, play):
    lost = play(seconds=5, win=False)
    once = player.press("#undo")

    assert player.press("#undo", on=lost).picture == once.picture


def test_the_same_board_can_be_tried_again_from_its_opening(player, play):
    play(seconds=5, win=False)

    page = player.press("#retry")

    assert (page.state, page.has("#practice")) == ("playing", True)
    assert player.click(1, 2).state == "won"
    assert "Won" not in figures(player.page)
    assert records(player) == [["Beginner", "No-guess", "–", "1", "0"]]


def test_a_retry_has_the_same_opening_though_a_flag_stood_in_its_way(player, start_on):
    start_on("..... ....* .....")
    opening = player.type("f 1 2; f 2 2; f 3 2; 1 1")
    player.click(2, 5)

    assert player.press("#retry").picture == opening.picture == [".F###"] * 3


def test_a_chords_verdict_gives_the_risk_of_all_its_cells(player, start_on):
    start_on(".. .*")

    assert "66.7%" in player.type("1 1; f 1 2; 1 1").text("#coach")


def test_a_game_in_progress_cannot_be_copied_to_scout_it(player, start_on):
    start_on(SMALL)
    game = player.click(3, 1).one("#moves")["action"]

    assert "Finish this game" in player.post(f"{game}/retry").alert


@pytest.mark.parametrize("no_guess", ["y", None])
def test_play_again_starts_the_same_kind_of_game(player, play, no_guess):
    won = play(seconds=5, no_guess=no_guess)

    page = player.press("#play-again")

    assert (page.state, page.text("h1")) == ("ready", won.text("h1"))


@pytest.mark.parametrize(
    ("layout", "cells", "verdict", "marks"),
    [
        (
            "..*.",
            [(1, 1), (1, 3)],
            "Good try, but the numbers showed a mine at (1,3). The 1 at (1,2) has only one place",
            {(1, 2): "clue", (1, 3): "mine"},
        ),
        (
            "*...",
            [(1, 2), (1, 1)],
            "There was no need to guess: another cell was certain to be safe. Your chance of",
            {(1, 2): "clue", (1, 4): "safe"},
        ),
        (
            "*.....*",
            [(1, 2), (1, 1)],
            "You had to guess, but (1,7) was a safer try. Your chance of hitting a mine was 50%.",
            {(1, 7): "guess"},
        ),
    ],
)
def test_a_loss_gets_its_verdict(player, start_on, layout, cells, verdict, marks):
    start_on(layout)

    for cell in cells:
        page = player.click(*cell)

    assert page.text("#coach").startswith(verdict)
    assert page.marked("data-hint") == marks
