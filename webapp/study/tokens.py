"""Signed tokens, which carry a puzzle in an address. docs/formats.md has the layout.

Only the server can make one, so a pupil cannot make one for a position from a class's round and
read its answer.
"""

from collections.abc import Callable
from typing import TypeVar

from flask import current_app
from itsdangerous import BadData, Signer, base64_decode, base64_encode

from webapp.game.notation import address_of, position_at
from webapp.game.position import Position
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle
from webapp.puzzles.puzzle import Puzzle
from webapp.web.errors import RequestRefused
from webapp.words.language import _

VERSION = 3

_Contents = TypeVar("_Contents")


def question_token(puzzle: Puzzle) -> str:
    """Return the token in the address of a question that someone asked."""
    return make_token("question", pack_puzzle(puzzle))


def question_in(token: str) -> Puzzle:
    """Return the question in a token, or refuse the request."""
    return read_token("question", token, lambda _version, packed: unpack_puzzle(packed))


def review_token(path: str) -> str:
    """Return the token by which a replayed move finds its way back to the review at this path."""
    return make_token("review", path.encode())


def review_in(token: str) -> str:
    """Return the path of the review in a token, or refuse the request."""
    return read_token("review", token, lambda _version, packed: packed.decode())


def signed_position(position: Position) -> dict[str, object]:
    """Return the query of the page on which a question is asked of this position."""
    query = address_of(position)
    signature = signer("position").get_signature("{rows} {mines}".format(**query))
    return query | {"signed": signature.decode()}


def position_signed(rows: str, mines: int | None, signature: str) -> Position:
    """Return the position that `signed_position` gave this query for, or refuse the request."""
    if not signer("position").verify_signature(f"{rows} {mines}", signature):
        raise damaged_link()
    return position_at(rows, mines)


def signer(purpose: str) -> Signer:
    config = current_app.config
    return Signer([*config["SECRET_KEY_FALLBACKS"], config["SECRET_KEY"]], purpose)


def make_token(purpose: str, packed: bytes) -> str:
    return signer(purpose).sign(base64_encode(bytes([VERSION]) + packed)).decode()


def read_token(purpose: str, token: str, unpack: Callable[[int, bytes], _Contents]) -> _Contents:
    """Return what `unpack` makes of the token's version and bytes, or refuse the request."""
    try:
        packed = base64_decode(signer(purpose).unsign(token))
        if packed[0] > VERSION:
            raise ValueError("not a link of this version")
        return unpack(packed[0], packed[1:])
    except (BadData, ValueError):
        raise damaged_link() from None


def damaged_link() -> RequestRefused:
    reason = _(
        "This link is damaged, or comes from another server. Check that all of it was copied."
    )
    return RequestRefused(reason, 404)
