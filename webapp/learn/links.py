"""The addresses of puzzles, answers and worksheets. docs/formats.md has their layout.

They hold the positions themselves, so a better dealer changes none. They are signed, so that no
other position, such as one from a class's round, has an address here.
"""

from binascii import crc_hqx
from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from flask import current_app
from itsdangerous import BadData, Signer, base64_decode, base64_encode

from webapp.game.grid import Cells
from webapp.learn.progress import Stamp
from webapp.puzzles.packing import pack_puzzle, pack_puzzles, unpack_puzzle, unpack_puzzles
from webapp.puzzles.puzzle import Puzzle
from webapp.web.errors import RequestRefused
from webapp.words.language import _

VERSION = 1

_TIME_LENGTH = 6
_ANSWER = Struct(">?Q")


class Dealt(NamedTuple):
    puzzle: Puzzle
    stamp: Stamp


class Answered(NamedTuple):
    dealt: Dealt
    ticked: Cells
    was_counted: bool


def dealt_now(puzzle: Puzzle, now: float) -> Dealt:
    return _dealt(int(1000 * now).to_bytes(_TIME_LENGTH) + pack_puzzle(puzzle))


def puzzle_token(dealt: Dealt) -> str:
    return _signed("puzzle", _packed(dealt))


def puzzle_in(token: str) -> Dealt:
    return _dealt(_opened("puzzle", token))


def answer_token(answered: Answered) -> str:
    return _signed(
        "answer", _ANSWER.pack(answered.was_counted, answered.ticked) + _packed(answered.dealt)
    )


def answer_in(token: str) -> Answered:
    packed = _opened("answer", token)
    was_counted, ticked = _ANSWER.unpack_from(packed)
    return Answered(_dealt(packed[_ANSWER.size :]), ticked, was_counted)


def worksheet_token(puzzles: Sequence[Puzzle]) -> str:
    return _signed("worksheet", pack_puzzles(puzzles))


def worksheet_in(token: str) -> list[Puzzle]:
    return unpack_puzzles(_opened("worksheet", token))


def _packed(dealt: Dealt) -> bytes:
    return dealt.stamp.dealt_at.to_bytes(_TIME_LENGTH) + pack_puzzle(dealt.puzzle)


def _dealt(packed: bytes) -> Dealt:
    stamp = Stamp(int.from_bytes(packed[:_TIME_LENGTH]), crc_hqx(packed, 0))
    return Dealt(unpack_puzzle(packed[_TIME_LENGTH:]), stamp)


def _signer(purpose: str) -> Signer:
    config = current_app.config
    return Signer([*config["SECRET_KEY_FALLBACKS"], config["SECRET_KEY"]], purpose)


def _signed(purpose: str, packed: bytes) -> str:
    return _signer(purpose).sign(base64_encode(bytes([VERSION]) + packed)).decode()


def _opened(purpose: str, token: str) -> bytes:
    try:
        packed = base64_decode(_signer(purpose).unsign(token))
    except BadData:
        packed = b""
    if packed[:1] != bytes([VERSION]):
        reason = _(
            "This link is damaged, or comes from another server. Check that all of it was copied."
        )
        raise RequestRefused(reason, 404)
    return packed[1:]
