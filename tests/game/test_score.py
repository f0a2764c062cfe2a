from tests.drawing import board_with, open_, played
from webapp.game.score import score_of

TWO_PATCHES = board_with("..*..*.")


def test_a_win_scores_all_of_the_boards_3bv():
    won = played(TWO_PATCHES, open_(1, 1), open_(1, 4), open_(1, 5), open_(1, 7))

    assert score_of(won, seconds=2) == (4, 4, 2.0, True)


def test_a_loss_scores_only_what_was_cleared():
    lost = played(TWO_PATCHES, open_(1, 2), open_(1, 1), open_(1, 4), open_(1, 3))

    assert score_of(lost, seconds=4) == (4, 2, 0.5, True)


def test_the_speed_agrees_with_the_time_that_is_shown():
    won = played(board_with("..*"), open_(1, 1))

    assert score_of(won, seconds=0.5).per_second == 2
    assert not score_of(won, seconds=0).is_shown
