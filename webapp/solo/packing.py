"""A player's games and records as bytes. docs/formats.md has the layout.

Games stay packed until they are asked for, so a move pays for one game and not for all.
"""

from math import inf
from struct import Struct
from struct import error as StructError
from typing import TypeAlias

from webapp.game.grid import Cell
from webapp.game.packing import pack_board, unpack_board
from webapp.play.controls import PACKED_LENGTH, Controls
from webapp.solo.clock import Clock
from webapp.solo.game import Game, Origin
from webapp.solo.records import Kind, Record, Records
from webapp.solver.dealer import Deal

VERSION = 1
ID_LENGTH = 4

# By id, from the one left longest to the one played last.
PackedGames: TypeAlias = dict[str, bytes]

_LEVELS = ("starter", "beginner", "intermediate", "expert")
_NO_BEST = -1
_HEAD = Struct(">BB")
_RECORD = Struct(">B?IId")
_ENTRY = Struct(f">{ID_LENGTH}sH")
_GAME = Struct(f">BBBBdd{PACKED_LENGTH}s???B")


def space_taken(games: PackedGames) -> int:
    return sum(_ENTRY.size + len(packed) for packed in games.values())


def pack_game(game: Game) -> bytes:
    head = _GAME.pack(
        game.deal,
        game.origin,
        *game.first,
        game.clock.banked,
        game.clock.running_since,
        game.controls.pack(),
        game.practice,
        game.counted,
        game.new_best,
        game.displaced,
    )
    return head + pack_board(game.board)


def unpack_game(packed: bytes) -> Game:
    """Raise ValueError unless the bytes hold a game that can be shown."""
    board = unpack_board(packed[_GAME.size :])
    deal, origin, row, column, banked, since, controls, *rest = _GAME.unpack_from(packed)
    first, clock = Cell(row, column), Clock(banked, since)
    if first not in board.size.grid or not (0 <= banked < inf and 0 <= since < inf):
        raise ValueError("an impossible opening or time")
    return Game(board, Deal(deal), Origin(origin), first, clock, Controls.unpack(controls), *rest)


def pack_all(records: Records, games: PackedGames) -> bytes:
    parts = [_HEAD.pack(VERSION, len(records))]
    for (level, no_guess), (played, won, best) in records.items():
        seconds = _NO_BEST if best is None else best
        parts.append(_RECORD.pack(_LEVELS.index(level), no_guess, played, won, seconds))
    for game_id, packed in games.items():
        parts.append(_ENTRY.pack(bytes.fromhex(game_id), len(packed)) + packed)
    return b"".join(parts)


def unpack_all(packed: bytes) -> tuple[Records, PackedGames]:
    """Raise ValueError unless the bytes are in this version's format."""
    records, games = {}, {}
    try:
        version, record_count = _HEAD.unpack_from(packed)
        start = _HEAD.size + record_count * _RECORD.size
        for level, no_guess, played, won, best in _RECORD.iter_unpack(packed[_HEAD.size : start]):
            record = Record(played, won, None if best == _NO_BEST else best)
            records[Kind(_LEVELS[level], no_guess)] = record
        while start < len(packed):
            game_id, length = _ENTRY.unpack_from(packed, start)
            start += _ENTRY.size + length
            games[game_id.hex()] = packed[start - length : start]
    except (StructError, IndexError) as error:
        raise ValueError("not saved games") from error
    if version != VERSION or start != len(packed):
        raise ValueError("not saved games of this version")
    return records, games
