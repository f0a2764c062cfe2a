"""What a browser has saved, as bytes. docs/formats.md has the layout.

Games stay packed until they are asked for, so a move pays for one game and not for all.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from math import inf
from struct import Struct
from struct import error as StructError
from typing import TypeAlias

from webapp.board_page.switches import PACKED_LENGTH, Switches
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.packing import pack_board, packed_length, unpack_board, unpack_size
from webapp.solo.daily import DailyRecord
from webapp.solo.game import Counted, Game, Origin
from webapp.solo.legacy import upgraded_games
from webapp.solo.records import Category, Record, Records
from webapp.solo.stopwatch import Stopwatch
from webapp.solo.time_to_beat import RESULT_LENGTH, TimeToBeat
from webapp.solver.dealer import Deal

VERSION = 2
ID_LENGTH = 4

# By id, from the one left longest to the one played last.
PackedGames: TypeAlias = dict[str, bytes]

_LEVELS = ("starter", "beginner", "intermediate", "expert")
_NO_TIME = -1
_DAY_ZERO = date(2000, 1, 1).toordinal()
_HEAD = Struct(">BB?HHHf")
_RECORD = Struct(">B?IId")
_ENTRY = Struct(f">{ID_LENGTH}sH")
# No larger than in version 1, so that a full cookie from then keeps every game.
_GAME = Struct(f">BBBBfdHH{PACKED_LENGTH}s")
_CELL = Struct(">BB")


class NewerVersion(ValueError):
    """A later release wrote these bytes."""


@dataclass
class Saved:
    """All that the session keeps of solo play."""

    games: PackedGames = field(default_factory=dict)
    records: Records = field(default_factory=dict)
    daily: DailyRecord = field(default=DailyRecord())
    no_guess: bool = True  # As last chosen on the menu.


def space_taken(games: PackedGames) -> int:
    return sum(_ENTRY.size + len(packed) for packed in games.values())


def pack_game(game: Game) -> bytes:
    head = _GAME.pack(
        game.deal | bool(game.to_beat) << 3 | game.origin << 4,
        game.practice | game.new_best << 1 | game.touched << 2 | game.counted << 3,
        *game.first,
        game.clock.banked,
        game.clock.running_since,
        game.revision,
        day_number(game.day),
        game.switches.pack(),
    )
    early_flags = (_CELL.pack(*cell) for cell in game.board.size.grid.cells(game.early_flags))
    to_beat = game.to_beat.pack() if game.to_beat else b""
    return head + pack_board(game.board) + to_beat + b"".join(early_flags)


def unpack_game(packed: bytes) -> Game:
    """Return the game in these bytes. Raise ValueError unless it can be shown."""
    end = _GAME.size + packed_length(unpack_size(packed[_GAME.size :]))
    board, rest = unpack_board(packed[_GAME.size : end]), packed[end:]
    kind, bits, row, column, banked, since, revision, day, switches = _GAME.unpack_from(packed)
    grid, first = board.size.grid, Cell(row, column)
    if first not in grid or not (0 <= banked < inf and 0 <= since < inf):
        raise ValueError("an impossible opening or time")
    to_beat = None
    if kind & 8:
        to_beat, rest = TimeToBeat.unpack(rest[:RESULT_LENGTH]), rest[RESULT_LENGTH:]
    return Game(
        board,
        Deal(kind & 7),
        Origin(kind >> 4),
        first,
        early_flags=_unpack_cells(rest, grid) if rest else 0,
        day=_day(day),
        clock=Stopwatch(banked, since),
        practice=bool(bits & 1),
        new_best=bool(bits & 2),
        touched=bool(bits & 4),
        counted=Counted(bits >> 3),
        switches=Switches.unpack(switches),
        revision=revision,
        to_beat=to_beat,
    )


def _unpack_cells(packed: bytes, grid: Grid) -> Cells:
    cells = set(map(Cell, packed[::2], packed[1::2]))
    if len(packed) != _CELL.size * len(cells) or not all(cell in grid for cell in cells):
        raise ValueError("impossible flags")
    return sum(map(grid.only, cells))


def pack_all(saved: Saved) -> bytes:
    tried, won, run, seconds = saved.daily
    daily = day_number(tried), day_number(won), run, _time_number(seconds)
    parts = [_HEAD.pack(VERSION, len(saved.records), saved.no_guess, *daily)]
    for (level, no_guess), (played, wins, best) in saved.records.items():
        parts.append(_RECORD.pack(_LEVELS.index(level), no_guess, played, wins, _time_number(best)))
    for game_id, packed in saved.games.items():
        parts.append(_ENTRY.pack(bytes.fromhex(game_id), len(packed)) + packed)
    return b"".join(parts)


def unpack_all(packed: bytes) -> Saved:
    """Return all that was saved in these bytes. Raise ValueError if we know no such format."""
    try:
        if packed[0] > VERSION:
            raise NewerVersion("not saved games of this version")
        return _unpack(upgraded_games(packed))
    except (StructError, IndexError) as error:
        raise ValueError("not saved games") from error


def _unpack(packed: bytes) -> Saved:
    _, record_count, no_guess, tried, won, run, seconds = _HEAD.unpack_from(packed)
    records, games = _records_and_games(packed[_HEAD.size :], record_count)
    daily = DailyRecord(_day(tried), _day(won), run, _time(seconds))
    return Saved(dict(games), records, daily, no_guess)


def _records_and_games(packed: bytes, count: int) -> tuple[Records, Iterator[tuple[str, bytes]]]:
    end = count * _RECORD.size
    records = {
        Category(_LEVELS[level], no_guess): Record(played, won, _time(best))
        for level, no_guess, played, won, best in _RECORD.iter_unpack(packed[:end])
    }
    return records, _entries(packed, end)


def _entries(packed: bytes, start: int) -> Iterator[tuple[str, bytes]]:
    while start < len(packed):
        game_id, length = _ENTRY.unpack_from(packed, start)
        start += _ENTRY.size + length
        yield game_id.hex(), packed[start - length : start]
    if start != len(packed):
        raise ValueError("saved games cut short")


def day_number(day: date | None) -> int:
    return max(day.toordinal() - _DAY_ZERO, 0) if day else 0


def numbered_day(number: int) -> date:
    return date.fromordinal(_DAY_ZERO + number)


def _day(number: int) -> date | None:
    return numbered_day(number) if number else None


def _time_number(seconds: float | None) -> float:
    return _NO_TIME if seconds is None else seconds


def _time(number: float) -> float | None:
    return None if number == _NO_TIME else number
