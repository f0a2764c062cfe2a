"""Saved games as earlier releases packed them."""

from struct import Struct

from webapp.board_page.legacy import upgraded_switches
from webapp.game.packing import unpack_board
from webapp.solo.game import Counted

_RECORD_LENGTH = 18
_ENTRY = Struct(">4sH")
_VERSION_1_GAME = Struct(">BBBBdd4sH???B")
_VERSION_2_HEAD = Struct(">BB?HHHf")
_VERSION_2_GAME = Struct(">BBBBfdHH8s")


def upgraded_games(packed: bytes) -> bytes:
    """Return records and games of version 1 as version 2 packs them, and others as they are."""
    if packed[0] != 1:
        return packed
    start = 2 + packed[1] * _RECORD_LENGTH
    parts = [_VERSION_2_HEAD.pack(2, packed[1], True, 0, 0, 0, -1), packed[2:start]]
    while start < len(packed):
        game_id, length = _ENTRY.unpack_from(packed, start)
        start += _ENTRY.size + length
        game = _upgraded_game(packed[start - length : start])
        parts.append(_ENTRY.pack(game_id, len(game)) + game)
    return b"".join(parts)


def _upgraded_game(packed: bytes) -> bytes:
    deal, origin, row, column, banked, since, switches, turn, practice, counted, new_best, _ = (
        _VERSION_1_GAME.unpack_from(packed)
    )
    board = b"\1" + packed[_VERSION_1_GAME.size :]
    how_counted = Counted.of(unpack_board(board)) if counted else Counted.NOT_YET
    bits = practice | new_best << 1 | (turn > 0) << 2 | how_counted << 3
    state = row, column, banked, since, turn, 0, upgraded_switches(b"\1" + switches)
    return _VERSION_2_GAME.pack(deal | origin << 4, bits, *state) + board


def upgraded_history(packed: bytes) -> bytes:
    """Return a history in today's version. Before version 3 it held no runs of sure moves."""
    return packed if packed[0] >= 3 else b"\3\0" + packed[1:]
