"""The course's cookie and links as earlier releases wrote them."""

from binascii import crc_hqx
from struct import Struct

from werkzeug import Response

from webapp.puzzles.packing import unpack_puzzle
from webapp.web.cookies import OLD_MASTERY

_TIME_LENGTH = 6
_VERSION_1_SKILLS, _VERSION_1_RECORD_LENGTH = 6, 7
_VERSION_1_ANSWER = Struct(">?Q")
_VERSION_2_HEAD = Struct(">BIB")
_VERSION_2_PUZZLE = Struct(">10s")
_VERSION_2_ANSWER = Struct(">?HH")


def old_cookie() -> bytes:
    """Return what is in the cookie from before 2.0.0, which only the course's pages are sent."""
    return OLD_MASTERY.read() or b""


def without_old_cookie(response: Response) -> Response:
    return OLD_MASTERY.delete(response) if OLD_MASTERY.was_sent else response


def upgraded_mastery(packed: bytes) -> bytes:
    if packed[:1] == b"\1":
        records, rest = b"", packed[1:]
        for number in range(_VERSION_1_SKILLS):
            records += bytes([number]) + rest[:_VERSION_1_RECORD_LENGTH]
            rest = rest[_VERSION_1_RECORD_LENGTH:]
        packed = _VERSION_2_HEAD.pack(2, 0, _VERSION_1_SKILLS) + records + rest
    if packed[:1] == b"\2":
        _version, _last_answer, count = _VERSION_2_HEAD.unpack_from(packed)
        end = _VERSION_2_HEAD.size + count * (1 + _VERSION_1_RECORD_LENGTH)
        # It kept no count of resets, and nothing about each answer but its puzzle.
        answers = (puzzle + bytes(4) for (puzzle,) in _VERSION_2_PUZZLE.iter_unpack(packed[end:]))
        head, records = packed[1 : _VERSION_2_HEAD.size], packed[_VERSION_2_HEAD.size : end]
        packed = b"".join([b"\3", head, b"\0", records, *answers])
    return packed


def upgraded_puzzle_link(version: int, packed: bytes) -> bytes:
    if version > 1:
        return packed
    return packed[:_TIME_LENGTH] + crc_hqx(packed, 0).to_bytes(2) + packed[_TIME_LENGTH:]


def upgraded_answer_link(version: int, packed: bytes) -> bytes:
    if version > 1:
        return packed
    was_counted, ticked = _VERSION_1_ANSWER.unpack_from(packed)
    dealt = packed[_VERSION_1_ANSWER.size :]
    bitmap = unpack_puzzle(dealt[_TIME_LENGTH:]).position.size.grid.to_bytes(ticked)
    head = _VERSION_2_ANSWER.pack(was_counted, len(bitmap), 0)
    return head + bitmap + upgraded_puzzle_link(version, dealt)
