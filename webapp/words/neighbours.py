"""What lies around a number, for a player who cannot see the board."""

from webapp.game.grid import Cell
from webapp.game.position import FLAG, HIDDEN, HIT, Position
from webapp.words.labels import glyph_name, short_name, with_commas
from webapp.words.language import _, sentences


def by_direction(around: str) -> str:
    """Return where a number's unopened neighbours are. `around` is its three rows of three."""
    ways = [_("above left"), _("above"), _("above right"), _("to the left"), "", _("to the right")]
    ways += [_("below left"), _("below"), _("below right")]
    return _unopened(list(zip(ways, around, strict=True)))


def number_in_full(cell: Cell, position: Position) -> str:
    """Return a number's place, and the places of its unopened neighbours, ready to be typed."""
    grid, state = position.size.grid, glyph_name(position.glyph(cell))
    around = [
        (short_name(at), position.glyph(at)) for at in grid.cells(grid.around(grid.spot(cell)))
    ]
    name = _("Row {row}, column {column}: {state}", row=cell.row, column=cell.column, state=state)
    return with_neighbours(name, _unopened(around))


def with_neighbours(name: str, neighbours: str) -> str:
    return _("{number}. {neighbours}", number=name, neighbours=neighbours)


def _unopened(around: list[tuple[str, str]]) -> str:
    hidden, flagged, hit = (
        with_commas(name for name, glyph in around if glyph == wanted)
        for wanted in HIDDEN + FLAG + HIT
    )
    return sentences(
        _("Hidden: {cells}.", cells=hidden) if hidden else "",
        _("Flagged: {cells}.", cells=flagged) if flagged else "",
        _("Mine hit: {cells}.", cells=hit) if hit else "",
    )
