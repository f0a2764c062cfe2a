from contextlib import suppress
from random import Random

import pytest
from hypothesis import given

from tests.drawing import board_with, flag, open_, played
from tests.game.oracle import games
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.mines import random_mines
from webapp.game.moves import IllegalMove
from webapp.game.packing import pack_board, packed_length, unpack_board
from webapp.game.sizes import Size

BOARD = played(board_with("*.. ... ..*"), flag(1, 1), open_(1, 2))
PACKED = bytes.fromhex("01 03 03 0002 00 01 01 02  0104 0200 0300")


def with_byte(index, value):
    return PACKED[:index] + bytes([value]) + PACKED[index + 1 :]


def test_the_stored_form_does_not_change_under_saved_games():
    assert pack_board(BOARD) == PACKED
    assert unpack_board(PACKED) == BOARD


@given(games())
def test_a_board_comes_back_whole_after_any_move_and_keeps_its_length(game):
    board, moves = game

    for move in moves:
        with suppress(IllegalMove):
            board = board.after(move, confirmed=True)
        assert unpack_board(pack_board(board)) == board
        assert unpack_board(pack_board(board.taken_back())) == board.taken_back()
        assert len(pack_board(board)) == packed_length(board.size)


def test_the_biggest_board_comes_back_before_and_after_its_mines_are_laid():
    size = Size(50, 50, 2400)
    ready = Board(size).after(flag(1, 1))
    begun = ready.with_mines(random_mines(size, Cell(50, 50), Random(1))).after(open_(50, 50))

    assert unpack_board(pack_board(ready)) == ready
    assert unpack_board(pack_board(begun)) == begun
    assert len(pack_board(ready)) == len(pack_board(begun))


@pytest.mark.parametrize(
    ("packed", "reason"),
    [
        (b"", "too short"),
        (PACKED[:-1], "wrong length"),
        (PACKED + b"\0", "wrong length"),
        (with_byte(0, 2), "of this version"),
        (with_byte(1, 51), "rows must be"),
        (with_byte(4, 3), "number of mines"),
        (with_byte(6, 9), "not a valid Verb"),
        (with_byte(6, 0), "no move"),
        (with_byte(7, 4), "off the board"),
        (with_byte(11, 0b1010), "not on this grid"),
    ],
)
def test_bytes_that_hold_no_possible_board_are_refused(packed, reason):
    with pytest.raises(ValueError, match=reason):
        unpack_board(packed)


def test_damaged_bytes_are_refused_or_give_a_board_that_can_be_drawn():
    rng, accepted = Random(1), []
    for _ in range(5000):
        damaged = bytearray(PACKED)
        for _ in range(rng.randint(1, 4)):
            damaged[rng.randrange(len(damaged))] ^= 1 << rng.randrange(8)
        for packed in (bytes(damaged), rng.randbytes(rng.randrange(30))):
            with suppress(ValueError):
                accepted.append(unpack_board(packed))

    assert accepted
    for board in accepted:
        assert unpack_board(pack_board(board)) == board
        assert set("".join(board.position.rows)) <= set("#F.12345678*X!")
