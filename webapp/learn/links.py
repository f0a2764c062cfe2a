"""The tokens in the addresses of puzzles, answers and worksheets. docs/formats.md has the layout.

A token holds the position itself, so it outlives any change to how puzzles are dealt.
"""

from binascii import crc_hqx
from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from webapp.learn.progress import PuzzleId
from webapp.puzzles.packing import pack_puzzle, pack_puzzles, unpack_puzzle, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.replies import Reply
from webapp.study.tokens import make_token, read_token, signer

_TIME_LENGTH = 6
_PUZZLE_ID = Struct(f">{_TIME_LENGTH}sH")
_ANSWER = Struct(">?HH")
_VERSION_1_ANSWER = Struct(">?Q")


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
    return make_token("puzzle", _pack_dealt(dealt))


def puzzle_in(token: str) -> DealtPuzzle:
    return read_token("puzzle", token, _unpack_dealt)


def answer_token(answer: GivenAnswer) -> str:
    ticked = answer.dealt.puzzle.position.size.grid.to_bytes(answer.reply.cells)
    typed = answer.reply.chance.encode()
    head = _ANSWER.pack(answer.was_counted, len(ticked), len(typed))
    return make_token("answer", head + ticked + typed + _pack_dealt(answer.dealt))


def answer_in(token: str) -> GivenAnswer:
    return read_token("answer", token, _unpack_answer)


def worksheet_token(puzzles: Sequence[Puzzle], *, with_key: bool) -> str:
    return make_token("worksheet" if with_key else "sheet", pack_puzzles(puzzles))


def worksheet_in(token: str, *, with_key: bool) -> list[Puzzle]:
    purpose = "worksheet" if with_key else "sheet"
    return read_token(purpose, token, lambda _version, packed: unpack_puzzles(packed))


def signed_by(author: str, token: str) -> str:
    """Return a signature that shows who made a worksheet, and fits no other sheet or browser."""
    return signer("author").get_signature(f"{token} {author}").decode()


def is_signed_by(author: str, token: str, signature: str) -> bool:
    return signer("author").verify_signature(f"{token} {author}", signature)


def _pack_dealt(dealt: DealtPuzzle) -> bytes:
    dealt_at, checksum = dealt.id
    return _PUZZLE_ID.pack(dealt_at.to_bytes(_TIME_LENGTH), checksum) + pack_puzzle(dealt.puzzle)


def _unpack_dealt(version: int, packed: bytes) -> DealtPuzzle:
    if version == 1:
        dealt_at, checksum, start = packed[:_TIME_LENGTH], crc_hqx(packed, 0), _TIME_LENGTH
    else:
        dealt_at, checksum, start = *_PUZZLE_ID.unpack_from(packed), _PUZZLE_ID.size
    return DealtPuzzle(unpack_puzzle(packed[start:]), PuzzleId(int.from_bytes(dealt_at), checksum))


def _unpack_answer(version: int, packed: bytes) -> GivenAnswer:
    if version == 1:
        was_counted, ticked = _VERSION_1_ANSWER.unpack_from(packed)
        dealt = _unpack_dealt(1, packed[_VERSION_1_ANSWER.size :])
        return GivenAnswer(dealt, Reply(ticked), was_counted)
    was_counted, ticked_length, typed_length = _ANSWER.unpack_from(packed)
    typed_start = _ANSWER.size + ticked_length
    typed_end = typed_start + typed_length
    dealt = _unpack_dealt(version, packed[typed_end:])
    ticked = dealt.puzzle.position.size.grid.from_bytes(packed[_ANSWER.size : typed_start])
    return GivenAnswer(dealt, Reply(ticked, packed[typed_start:typed_end].decode()), was_counted)
