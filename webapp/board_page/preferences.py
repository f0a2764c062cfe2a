"""How a browser likes its boards. Unlike a game's switches, these last from game to game."""

from typing import NamedTuple

from flask import request
from werkzeug import Response

from webapp.board_page.playthrough import Playthrough
from webapp.board_page.press import Button
from webapp.web import cookies

VERSION = 1
CELL_SIZES = (24, 34, 44)  # In pixels. A board with room to spare has larger cells still.


class Preferences(NamedTuple):
    cell_size: int = CELL_SIZES[0]
    types: bool = False  # So the box for typed moves stays out.


def preferences() -> Preferences:
    match cookies.PREFERENCES.read():
        case {"version": 1, "cell_size": int(size), "types": bool(types)} if size in CELL_SIZES:
            return Preferences(size, types)
    return Preferences()


def note_preferences(game: Playthrough, response: Response) -> None:
    """Remember a size that was chosen, and that the player types until a game ends without it."""
    old = preferences()
    size = request.form.get(Button.CELL_SIZE, old.cell_size, int)
    size = size if size in CELL_SIZES else old.cell_size
    new = Preferences(size, game.switches.typing or (old.types and not game.board.is_over))
    if new != old:
        cookies.PREFERENCES.write({"version": VERSION, **new._asdict()}, response)
