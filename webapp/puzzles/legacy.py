"""Puzzles as earlier releases packed them."""

from io import BytesIO
from struct import Struct

_VERSION_1_HEAD = Struct(">BBBB")


def version_1_head(stream: BytesIO) -> tuple[int, ...]:
    """Read the start of a puzzle, and return its fields as version 2 has them."""
    kind, rows, columns, mines = _VERSION_1_HEAD.unpack(stream.read(_VERSION_1_HEAD.size))
    return kind >> 4, kind & 0xF, rows, columns, mines, 0, 0
