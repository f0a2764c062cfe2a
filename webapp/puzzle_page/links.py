"""The links to a question of one's own. docs/formats.md has the layout.

Only the server can make one, so a pupil cannot make one for a position from a class's round and
read its answer.
"""

from webapp.game.notation import address_of, position_at
from webapp.game.position import Position
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle
from webapp.puzzles.puzzle import Puzzle
from webapp.web.tokens import POSITION, QUESTION_LINK, REVIEW_LINK, BadToken


def question_token(puzzle: Puzzle) -> str:
    """Return the token in the address of a question that someone asked."""
    return QUESTION_LINK.make(pack_puzzle(puzzle))


def question_in(token: str) -> Puzzle:
    """Return the question in a token, or refuse the request."""
    return QUESTION_LINK.unpack(token, unpack_puzzle)


def review_token(path: str) -> str:
    """Return the token by which a replayed move finds its way back to the review at this path."""
    return REVIEW_LINK.make(path.encode())


def review_in(token: str) -> str:
    """Return the path of the review in a token, or refuse the request."""
    return REVIEW_LINK.unpack(token, bytes.decode)


def signed_position(position: Position) -> dict[str, object]:
    """Return the query of the page on which a question is asked of this position."""
    query = address_of(position)
    return query | {"signed": POSITION.signature("{rows} {mines}".format(**query))}


def position_signed(rows: str, mines: int | None, signature: str) -> Position:
    """Return the position that `signed_position` gave this query for, or refuse the request."""
    if not POSITION.has_signed(f"{rows} {mines}", signature):
        raise BadToken
    return position_at(rows, mines)
