"""A game's opens and chords, kept so that it can be played through again.

It holds only what the player did and saw, so it gives no mine away. Flags are left out, since there
is no end to them, except where a number planted them or they changed what a move opened.
docs/formats.md has the layout.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from struct import Struct
from typing import NamedTuple, Self
from zlib import crc32

from webapp.game.batch import PlayedMove
from webapp.game.board import Board
from webapp.game.grid import Cells, Grid, at, spots
from webapp.game.moves import IllegalMove, Move, Verb

VERSION = 2  # It added the entry FLAG_AROUND, so a log of version 1 reads the same.

_HEAD = Struct(">BHI")
_MOST_CLICKS = 0xFFFF
_SPOT_BITS = 12


class _Entry(IntEnum):
    """The kinds of entry in a log. These numbers are stored."""

    OPEN = 1
    CHORD = 2  # A byte follows, which says which neighbours it left shut.
    SPARED = 3  # A flag that the next move's flood went round.
    UNDO = 4
    FLAG_AROUND = 5


class Turn(NamedTuple):
    """An open or a chord, as it was played."""

    move: Move
    before: Board  # With only the flags that the move depended on.
    risked: Cells
    taken_back: bool = False
    told: Cells = 0  # The mines that numbers had flagged for the player by then.

    @property
    def hit(self) -> Cells:
        return self.risked & self.before.mines


class Log(NamedTuple):
    """A game's opens and chords, packed into bytes."""

    start: Cells  # What was open before its first entry.
    reached: int  # A checksum of what was open after its last.
    entries: bytes = b""
    clicks: int = 0  # Flags too.

    @classmethod
    def of(cls, board: Board, packed: bytes) -> Self:
        """Return the log in these bytes if it leads to this board, or else one that starts here."""
        grid, here = board.size.grid, cls(board.opened, _checksum(board))
        end = _HEAD.size + grid.byte_length
        if len(packed) < end:
            return here
        version, clicks, reached = _HEAD.unpack_from(packed)
        start = int.from_bytes(packed[_HEAD.size : end], "little")
        fits = 1 <= version <= VERSION and reached == here.reached and not start & ~board.opened
        return cls(start, reached, packed[end:], clicks) if fits else here

    def pack(self, grid: Grid) -> bytes:
        head = _HEAD.pack(VERSION, self.clicks, self.reached)
        return head + grid.to_bytes(self.start) + self.entries

    def after(self, outcomes: Sequence[PlayedMove], board: Board) -> Self:
        entries = self.entries + b"".join(map(_entries_for, outcomes))
        clicks = min(self.clicks + len(outcomes), _MOST_CLICKS)
        return self._replace(reached=_checksum(board), entries=entries, clicks=clicks)

    def taken_back(self, board: Board) -> Self:
        """Return the log with an undo noted. `board` is the board after that undo."""
        entries = self.entries and self.entries + _entry(_Entry.UNDO)
        start = self.start if entries else board.opened
        return self._replace(start=start, reached=_checksum(board), entries=entries)

    def within(self, length: int, board: Board) -> Self:
        """Return the log cut to `length` bytes of entries, by dropping its earliest moves."""
        if len(self.entries) <= length:
            return self
        for turn, offset in self._replay(board):
            if len(self.entries) - offset <= length * 3 // 4:
                return self._replace(start=turn.before.opened, entries=self.entries[offset:])
        return self._replace(start=board.opened, entries=b"")

    def turns(self, board: Board) -> list[Turn]:
        """Return the moves that led to this board. A log that makes no sense has none."""
        return [turn for turn, _offset in self._replay(board)]

    def _replay(self, end: Board) -> list[tuple[Turn, int]]:
        """Return each turn, with where its entries begin."""
        grid, opened, flags, told, began = end.size.grid, self.start, 0, 0, 0
        turns: list[tuple[Turn, int]] = []
        try:
            for entry, spot, shut, offset in _read(self.entries, grid):
                if entry is _Entry.SPARED:
                    flags |= at(spot) & grid.all
                    continue
                if entry is _Entry.FLAG_AROUND:
                    told |= grid.around(spot) & ~opened
                    continue
                if entry is _Entry.UNDO:
                    turn, offset_of_turn = turns[-1]
                    turns[-1] = turn._replace(taken_back=True), offset_of_turn
                    opened = turn.before.opened
                else:
                    move = Move(Verb[entry.name], grid.cell_at(spot))
                    before = Board(end.size, end.mines, opened, (flags | shut) & ~opened)
                    before = replace(before, survives_mines=end.survives_mines)
                    after = before.after(move)
                    turns.append((Turn(move, before, after.just_risked, told=told), began))
                    opened = after.opened
                flags, began = 0, offset
        except (ValueError, IndexError, IllegalMove):
            return []
        return turns if opened == end.opened else []


def _checksum(board: Board) -> int:
    return crc32(board.size.grid.to_bytes(board.opened))


def _entry(entry: _Entry, spot: int = 0) -> bytes:
    return (entry << _SPOT_BITS | spot).to_bytes(2)


def _entries_for(outcome: PlayedMove) -> bytes:
    move, board = outcome.move, outcome.after
    grid = board.size.grid
    if move.verb is Verb.FLAG_AROUND:
        return _entry(_Entry.FLAG_AROUND, grid.spot(move.cell))
    if move.verb not in (Verb.OPEN, Verb.CHORD):
        return b""
    spot, blanks = grid.spot(move.cell), board.just_opened & ~grid.spread(board.mines)
    entries = [_entry(_Entry.SPARED, flag) for flag in spots(board.flags & grid.spread(blanks))]
    entries.append(_entry(_Entry[move.verb.name], spot))
    if move.verb is Verb.CHORD:
        shut = (bool(at(near) & board.flags) for near in spots(grid.around(spot)))
        entries.append(bytes([sum(is_shut << bit for bit, is_shut in enumerate(shut))]))
    return b"".join(entries)


def _read(entries: bytes, grid: Grid) -> Iterator[tuple[_Entry, int, Cells, int]]:
    """Yield each entry with its spot, the neighbours that a chord left shut, and where it ends."""
    offset = 0
    while offset < len(entries):
        kind, spot = divmod(int.from_bytes(entries[offset : offset + 2]), 1 << _SPOT_BITS)
        offset, shut = offset + 2, 0
        if kind == _Entry.CHORD:
            around = enumerate(spots(grid.around(spot)))
            shut = sum(at(near) for bit, near in around if entries[offset] >> bit & 1)
            offset += 1
        yield _Entry(kind), spot, shut, offset
