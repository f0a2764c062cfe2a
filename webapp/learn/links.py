"""The tokens in the addresses of puzzles, answers and worksheets. docs/formats.md has the layout.

A token holds the position itself, so it outlives any change to how puzzles are dealt. It is
signed, so that a pupil cannot make one for a position from a class's round and read its answer.
"""

from binascii import crc_hqx
from collections.abc import Callable, Sequence
from struct import Struct
from typing import NamedTuple, TypeVar

from flask import current_app
from itsdangerous import BadData, Signer, base64_decode, base64_encode

from webapp.learn.progress import PuzzleId
from webapp.puzzles.packing import pack_puzzle, pack_puzzles, unpack_puzzle, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.replies import Reply
from webapp.web.errors import RequestRefused
from webapp.words.language import _

VERSION = 2

_TIME_LENGTH = 6
_PUZZLE_ID = Struct(f">{_TIME_LENGTH}sH")
_ANSWER = Struct(">?HH")
_VERSION_1_ANSWER = Struct(">?Q")

_Contents = TypeVar("_Contents")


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
    return _token("puzzle", _pack_dealt(dealt))


def puzzle_in(token: str) -> DealtPuzzle:
    return _read_token("puzzle", token, _unpack_dealt)


def answer_token(answer: GivenAnswer) -> str:
    ticked = answer.dealt.puzzle.position.size.grid.to_bytes(answer.reply.cells)
    typed = answer.reply.chance.encode()
    head = _ANSWER.pack(answer.was_counted, len(ticked), len(typed))
    return _token("answer", head + ticked + typed + _pack_dealt(answer.dealt))


def answer_in(token: str) -> GivenAnswer:
    return _read_token("answer", token, _unpack_answer)


def worksheet_token(puzzles: Sequence[Puzzle], *, with_key: bool) -> str:
    return _token("worksheet" if with_key else "sheet", pack_puzzles(puzzles))


def worksheet_in(token: str, *, with_key: bool) -> list[Puzzle]:
    purpose = "worksheet" if with_key else "sheet"
    return _read_token(purpose, token, lambda _version, packed: unpack_puzzles(packed))


def signed_by(author: str, token: str) -> str:
    """Return a signature that shows who made a worksheet, and fits no other sheet or browser."""
    return _signer("author").get_signature(f"{token} {author}").decode()


def is_signed_by(author: str, token: str, signature: str) -> bool:
    return _signer("author").verify_signature(f"{token} {author}", signature)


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


def _signer(purpose: str) -> Signer:
    config = current_app.config
    return Signer([*config["SECRET_KEY_FALLBACKS"], config["SECRET_KEY"]], purpose)


def _token(purpose: str, packed: bytes) -> str:
    return _signer(purpose).sign(base64_encode(bytes([VERSION]) + packed)).decode()


def _read_token(purpose: str, token: str, unpack: Callable[[int, bytes], _Contents]) -> _Contents:
    """Return what `unpack` makes of the token's version and bytes, or refuse the request."""
    try:
        packed = base64_decode(_signer(purpose).unsign(token))
        if packed[0] > VERSION:
            raise ValueError("not a link of this version")
        return unpack(packed[0], packed[1:])
    except (BadData, ValueError):
        reason = _(
            "This link is damaged, or comes from another server. Check that all of it was copied."
        )
        raise RequestRefused(reason, 404) from None
