"""Switches as earlier releases packed them."""

from struct import Struct

_VERSION_1 = Struct(">B????")
_HINT_TO_TRY = 3


def upgraded_switches(packed: bytes) -> bytes:
    """Return switches of version 1 as version 2 packs them, and any others as they are."""
    if packed[:1] != b"\1":
        return packed
    _version, flagging, typing, hint, odds = _VERSION_1.unpack(packed)
    return bytes([2, flagging | typing << 1 | odds << 2 | hint * _HINT_TO_TRY << 3]) + bytes(6)
