import pytest
from hypothesis import given

from tests.drawing import board_with, chord, flag, open_, picture, played, unflag
from tests.game.oracle import NaiveGame, games
from webapp.game.board import Board, Status
from webapp.game.grid import Cell
from webapp.game.moves import IllegalMove, Objection
from webapp.game.sizes import Size

CORNERS = """
    *...
    ....
    ...*
"""


def refusal_of(board, move):
    with pytest.raises(IllegalMove) as raised:
        board.after(move)
    assert raised.value.cell == move.cell
    return raised.value.objection


def test_a_number_opens_alone():
    board = board_with(CORNERS).after(open_(1, 2))

    assert picture(board) == ["#1##", "####", "####"]
    assert board.status is Status.PLAYING


def test_a_blank_opens_its_neighbours_and_theirs():
    board = board_with(CORNERS).after(open_(1, 4))

    assert picture(board) == ["#1..", "#111", "####"]


def test_a_flood_does_not_wrap_round_to_the_next_row():
    board = board_with("""
        ..*..
        ..*..
    """).after(open_(1, 5))

    assert picture(board) == ["###2.", "###2."]


def test_a_flood_stops_at_a_flag():
    board = played(board_with("*....."), flag(1, 4), open_(1, 6))

    assert picture(board) == ["###F.."]


def test_a_cell_among_eight_mines_reads_8():
    board = board_with("""
        ***.
        *.*.
        ***.
    """).after(open_(2, 2))

    assert board.position.glyph(Cell(2, 2)) == "8"


def test_a_move_leaves_the_earlier_board_as_it_was():
    board = board_with(CORNERS)

    board.after(open_(1, 4))

    assert board == board_with(CORNERS)


def test_a_known_layout_can_be_handed_over_already_opened():
    laid = board_with(CORNERS)

    board = Board.opened_at(Cell(1, 4), laid.size, laid.mines)

    assert picture(board) == ["#1..", "#111", "####"]
    assert board.taken_back() == board


def test_a_flag_before_the_first_open_lays_no_mines():
    fresh = Board(Size(3, 4, 2))
    flagged = fresh.after(flag(1, 1))

    assert not fresh.needs_mines(flag(1, 1))
    assert flagged.status is Status.READY
    assert flagged.position.is_untouched
    assert flagged.needs_mines(open_(1, 4))
    laid = flagged.with_mines(board_with(CORNERS).mines)
    assert picture(laid.after(open_(1, 4))) == ["F1..", "#111", "####"]


def test_the_first_open_cannot_be_played_without_mines():
    with pytest.raises(ValueError, match="lay the mines"):
        Board(Size(3, 4, 2)).after(open_(1, 1))


@pytest.mark.parametrize("cell", [(0, 1), (1, 0), (4, 1), (1, 5), (-1, -1)])
def test_a_cell_off_the_board_is_an_error(cell):
    with pytest.raises(ValueError, match="off the board"):
        board_with(CORNERS).after(flag(*cell))


def test_the_counter_follows_the_flags_even_below_zero():
    board = played(board_with(CORNERS), flag(1, 1), flag(1, 2), flag(1, 3))

    assert board.mines_left == -1
    assert board.after(unflag(1, 2)).mines_left == 0


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (open_(1, 2), Objection.ALREADY_OPEN),
        (flag(1, 2), Objection.ALREADY_OPEN),
        (unflag(1, 2), Objection.ALREADY_OPEN),
        (open_(3, 4), Objection.FLAGGED),
        (flag(3, 4), Objection.ALREADY_FLAGGED),
        (unflag(1, 1), Objection.NO_FLAG),
        (chord(1, 2), Objection.FLAGS_DO_NOT_MATCH),
        (chord(1, 4), Objection.NOTHING_TO_OPEN),
        (chord(3, 1), Objection.NOTHING_TO_OPEN),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, refusal):
    board = played(board_with(CORNERS), open_(1, 4), flag(3, 4))

    assert refusal_of(board, move) is refusal


def test_opening_one_safe_cell_again_and_again_never_wins():
    board = board_with(".*.").after(open_(1, 1))

    assert refusal_of(board, open_(1, 1)) is Objection.ALREADY_OPEN
    assert (board.cleared, board.status) == (1, Status.PLAYING)


def test_a_confirmed_open_takes_the_flag_away():
    board = board_with(CORNERS).after(flag(1, 2)).after(open_(1, 2), confirmed=True)

    assert picture(board) == ["#1##", "####", "####"]
    assert board.mines_left == 2


def test_a_chord_opens_the_unflagged_neighbours_and_floods_from_them():
    board = played(board_with("*.... ..... ..... *...*"), open_(1, 2), flag(1, 1), chord(1, 2))

    assert picture(board) == ["F1...", "11...", "#1.11", "#1.1#"]


def test_a_chord_with_too_many_flags_is_refused():
    board = played(board_with(CORNERS), open_(1, 2), flag(1, 1), flag(2, 1))

    assert refusal_of(board, chord(1, 2)) is Objection.FLAGS_DO_NOT_MATCH
    assert board.position.flags_around(Cell(1, 2)) == 2


def test_a_chord_on_a_blank_opens_what_a_flag_once_kept_shut():
    board = played(board_with("*....."), flag(1, 4), open_(1, 6), unflag(1, 4), chord(1, 5))

    assert board.status is Status.WON


def test_a_chord_on_a_wrong_flag_loses_and_shows_both():
    board = played(board_with("*.. ... ..."), open_(2, 2), flag(1, 2), chord(2, 2))

    assert board.status is Status.LOST
    assert picture(board) == ["X!.", "11.", "..."]


def test_a_loss_tells_apart_mines_the_hit_and_right_and_wrong_flags():
    board = played(board_with("*.*.*."), flag(1, 1), flag(1, 2), open_(1, 3))

    assert board.status is Status.LOST
    assert picture(board) == ["F!X#*#"]


def test_opening_every_safe_cell_wins_and_flags_the_mines():
    board = played(board_with(CORNERS), open_(1, 4), open_(3, 1))

    assert board.status is Status.WON
    assert picture(board) == ["F1..", "1111", "..1F"]
    assert board.mines_left == 0


def test_flagging_every_mine_does_not_win():
    board = played(board_with(CORNERS), open_(1, 4), flag(1, 1), flag(3, 4))

    assert board.status is Status.PLAYING


@pytest.mark.parametrize("verb", [open_, flag, unflag, chord])
@pytest.mark.parametrize("ending", [open_(1, 1), open_(1, 4)], ids=["won", "lost"])
def test_a_finished_game_takes_no_move(ending, verb):
    board = board_with("..**").after(ending)

    assert board.is_over
    assert refusal_of(board, verb(1, 3)) is Objection.OVER


def test_a_game_in_play_can_be_revealed_when_its_round_ends():
    board = played(board_with(CORNERS), open_(1, 4), flag(2, 1))

    assert board.revealed().rows == ("*1..", "!111", "###*")


def test_under_the_penalty_rule_hit_mines_stay_shown_and_count_as_flags():
    board = played(board_with("*.* ... ..*", survives_mines=True), open_(1, 1), open_(1, 3))
    board = board.after(open_(1, 2))

    assert (board.status, board.mines_left) == (Status.PLAYING, 1)
    assert board.position.flags_around(Cell(1, 2)) == 2
    assert picture(board.after(chord(1, 2))) == ["X2X", "132", "###"]


def test_under_the_penalty_rule_a_hit_mine_takes_no_further_move():
    board = board_with(CORNERS, survives_mines=True).after(open_(1, 1))

    assert refusal_of(board, open_(1, 1)) is Objection.ALREADY_OPEN
    assert refusal_of(board, flag(1, 1)) is Objection.ALREADY_OPEN
    assert refusal_of(board, chord(1, 1)) is Objection.NOTHING_TO_OPEN


def test_under_the_penalty_rule_a_game_with_a_hit_can_be_won():
    board = played(board_with(CORNERS, survives_mines=True), open_(1, 1), open_(1, 4), open_(3, 1))

    assert board.status is Status.WON
    assert picture(board) == ["X1..", "1111", "..1F"]


def test_a_fatal_open_can_be_taken_back():
    before = played(board_with(CORNERS), open_(1, 4), flag(3, 4))

    board = before.after(open_(1, 1)).taken_back()

    assert picture(board) == picture(before)
    assert (board.status, board.was_taken_back, board.last_cell) == (Status.PLAYING, True, (1, 1))


def test_taking_back_a_chord_hides_all_that_it_opened_and_keeps_the_wrong_flag():
    board = played(board_with("*.. ... ..."), open_(2, 2), flag(1, 2), chord(2, 2))

    assert picture(board.taken_back()) == ["#F#", "#1#", "###"]


def test_taking_back_the_open_of_a_flagged_mine_leaves_it_hidden_and_unflagged():
    board = played(board_with(CORNERS), open_(1, 4), flag(1, 1))

    board = board.after(open_(1, 1), confirmed=True).taken_back()

    assert picture(board) == ["#1..", "#111", "####"]
    assert board.mines_left == 2


@given(games())
def test_any_moves_play_out_as_they_do_with_plain_sets(game):
    board, moves = game
    naive = NaiveGame(board)

    for move in moves:
        if naive.play(move):
            board = board.after(move, confirmed=True)
        else:
            with pytest.raises(IllegalMove):
                board.after(move, confirmed=True)
        assert picture(board) == naive.picture()
        assert (board.status is Status.WON, board.status is Status.LOST) == (naive.won, naive.lost)
