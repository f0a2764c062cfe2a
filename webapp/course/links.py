"""The tokens in the addresses of puzzles, answers and worksheets. docs/formats.md has the layout.

A token holds the position itself, so it outlives any change to how puzzles are dealt.
"""

from binascii import crc_hqx
from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from webapp.course import legacy
from webapp.course.mastery import PuzzleId
from webapp.puzzles.packing import pack_puzzle, pack_puzzles, unpack_puzzle, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.replies import Reply
from webapp.web import tokens

_TIME_LENGTH = 6
_PUZZLE_ID = Struct(f">{_TIME_LENGTH}sH")
_ANSWER = Struct(">?HH")


class DealtPuzzle(NamedTuple):
    puzzle: Puzzle
    id: PuzzleId


class GivenAnswer(NamedTuple):
    dealt: DealtPuzzle
    reply: Reply
    was_counted: bool


def dealt_now(puzzle: Puzzle, now: float) -> DealtPuzzle:
    return DealtPuzzle(puzzle, PuzzleId(int(1000 * now), crc_hqx(pack_puzzle(puzzle), 0)))


def puzzle_token(dealt: DealtPuzzle) -> str:
    return tokens.PUZZLE_LINK.make(_pack_dealt(dealt))


def puzzle_in(token: str) -> DealtPuzzle:
    return tokens.PUZZLE_LINK.unpack(token, _unpack_dealt, legacy.upgraded_puzzle_link)


def answer_token(answer: GivenAnswer) -> str:
    ticked = answer.dealt.puzzle.position.size.grid.to_bytes(answer.reply.cells)
    typed = answer.reply.chance.encode()
    head = _ANSWER.pack(answer.was_counted, len(ticked), len(typed))
    return tokens.ANSWER_LINK.make(head + ticked + typed + _pack_dealt(answer.dealt))


def answer_in(token: str) -> GivenAnswer:
    return tokens.ANSWER_LINK.unpack(token, _unpack_answer, legacy.upgraded_answer_link)


def worksheet_token(puzzles: Sequence[Puzzle], *, with_key: bool) -> str:
    link = tokens.SHEET_WITH_KEY_LINK if with_key else tokens.SHEET_LINK
    return link.make(pack_puzzles(puzzles))


def worksheet_in(token: str, *, with_key: bool) -> list[Puzzle]:
    link = tokens.SHEET_WITH_KEY_LINK if with_key else tokens.SHEET_LINK
    return link.unpack(token, unpack_puzzles)


def signed_by(author: str, token: str) -> str:
    """Return a signature that shows who made a worksheet, and fits no other sheet or browser."""
    return tokens.SHEET_AUTHOR.signature(f"{token} {author}")


def is_signed_by(author: str, token: str, signature: str) -> bool:
    return tokens.SHEET_AUTHOR.has_signed(f"{token} {author}", signature)


def _pack_dealt(dealt: DealtPuzzle) -> bytes:
    dealt_at, checksum = dealt.id
    return _PUZZLE_ID.pack(dealt_at.to_bytes(_TIME_LENGTH), checksum) + pack_puzzle(dealt.puzzle)


def _unpack_dealt(packed: bytes) -> DealtPuzzle:
    dealt_at, checksum = _PUZZLE_ID.unpack_from(packed)
    puzzle = unpack_puzzle(packed[_PUZZLE_ID.size :])
    return DealtPuzzle(puzzle, PuzzleId(int.from_bytes(dealt_at), checksum))


def _unpack_answer(packed: bytes) -> GivenAnswer:
    was_counted, ticked_length, typed_length = _ANSWER.unpack_from(packed)
    typed_start = _ANSWER.size + ticked_length
    typed_end = typed_start + typed_length
    dealt = _unpack_dealt(packed[typed_end:])
    ticked = dealt.puzzle.position.size.grid.from_bytes(packed[_ANSWER.size : typed_start])
    return GivenAnswer(dealt, Reply(ticked, packed[typed_start:typed_end].decode()), was_counted)
