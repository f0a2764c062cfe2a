"""What a move did, or why it was not played."""

from collections.abc import Callable

from webapp.game.batch import Tally
from webapp.game.board import Board, Status
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.moves import Move, Objection, Verb
from webapp.game.position import BLANK, NUMBERS, WRONG_FLAG, Position
from webapp.game.sizes import Size
from webapp.game.typed_moves import LONGEST_LINE, MOST_MOVES, Typo
from webapp.words.labels import cell_name, cell_names, glyph_name, short_name, with_commas
from webapp.words.language import _, ngettext, sentences

_MOST_NAMED = 8  # As many as a chord can open with no flood.


def report(board: Board, tally: Tally | None = None) -> str:
    """Return what the last move did, or with a `tally` what all the moves of a press did."""
    if board.last_move is None:
        if board.status is Status.READY:
            return _("Open any cell. The first one is always safe.")
        return _("Each number counts the mines around it.")
    if board.was_taken_back:
        return _("That move is taken back. Try another.")
    if board.just_opened & board.hit:
        return _mines_hit(board)
    cleared = _("The board is clear.") if board.status is Status.WON else ""
    did = _together(tally) if tally else _safe_move(board.last_move, board)
    opened = (tally.opened if tally else board.just_opened) & board.opened & ~board.hit
    is_named = not tally and opened == board.size.grid.only(board.last_move.cell)
    return sentences(did, cleared or ("" if is_named else _what_they_show(opened, board.position)))


def stopped_at(number: int) -> str:
    return _("The line stopped at move {number}.", number=number)


def _together(tally: Tally) -> str:
    flagged, unflagged, opened = tally.flagged, tally.unflagged, tally.opened.bit_count()
    return sentences(
        ngettext("Took {n} flag off.", "Took {n} flags off.", unflagged) if unflagged else "",
        ngettext("Flagged {n} cell.", "Flagged {n} cells.", flagged) if flagged else "",
        ngettext("Opened {n} cell.", "Opened {n} cells.", opened) if opened else "",
    )


def _safe_move(move: Move, board: Board) -> str:
    cell, opened = cell_name(move.cell), board.just_opened.bit_count()
    if move.verb is Verb.FLAG:
        return _("Flagged {cell}.", cell=cell)
    if move.verb is Verb.FLAG_AROUND:
        grid = board.size.grid
        flags = grid.cells(grid.around(grid.spot(move.cell)) & board.flags)
        named = with_commas(map(short_name, flags))
        return _("Flagged every mine around {cell}: {mines}.", cell=cell, mines=named)
    if move.verb is Verb.UNFLAG:
        return _("Took the flag off {cell}.", cell=cell)
    if move.verb is Verb.CHORD:
        return ngettext(
            "Opened {n} cell around {cell}.", "Opened {n} cells around {cell}.", opened, cell=cell
        )
    if opened > 1:
        return _("Opened {count} cells from {cell}.", count=opened, cell=cell)
    return _(
        "Opened {cell}: {state}.", cell=cell, state=glyph_name(board.position.glyph(move.cell))
    )


def _what_they_show(opened: Cells, position: Position) -> str:
    """Return each cell with its number, or for a flood only how far it reached."""
    cells = list(position.size.grid.cells(opened))
    if len(cells) <= _MOST_NAMED:
        shown = with_commas(_shown(cell, position.glyph(cell)) for cell in cells)
        return _("{cells}.", cells=shown) if cells else ""
    rows, columns = zip(*cells, strict=True)
    return ngettext(
        "They reach from {first} to {last}, with {n} number.",
        "They reach from {first} to {last}, with {n} numbers.",
        (opened & position.showing(NUMBERS)).bit_count(),
        first=short_name(Cell(min(rows), min(columns))),
        last=short_name(Cell(max(rows), max(columns))),
    )


def _shown(cell: Cell, glyph: str) -> str:
    if glyph == BLANK:
        return _("{cell} is blank", cell=short_name(cell))
    return _("{cell} is {number}", cell=short_name(cell), number=glyph)


def _mines_hit(board: Board) -> str:
    grid, hit = board.size.grid, board.just_opened & board.hit
    mines = ngettext(
        "You hit a mine at {cells}.",
        "You hit mines at {cells}.",
        hit.bit_count(),
        cells=cell_names(hit, grid),
    )
    return sentences(mines, flags_were_wrong(board.position.showing(WRONG_FLAG), grid, cell_names))


def flags_were_wrong(flags: Cells, grid: Grid, names: Callable[[Cells, Grid], str]) -> str:
    if not flags:
        return ""
    return ngettext(
        "The flag at {cells} was wrong.",
        "The flags at {cells} were wrong.",
        flags.bit_count(),
        cells=names(flags, grid),
    )


def confirmation_question(cell: Cell) -> str:
    return _("There is a flag at {cell}. Open it anyway?", cell=cell_name(cell))


def why_illegal(objection: Objection | None, at: Cell, position: Position) -> str:
    cell, glyph = cell_name(at), position.glyph(at)
    match objection:
        case Objection.FLAGS_DO_NOT_MATCH if glyph in NUMBERS:
            return ngettext(
                "The {number} at {cell} has {n} flag around it. It opens its neighbours only "
                "when it has exactly {number}.",
                "The {number} at {cell} has {n} flags around it. It opens its neighbours only "
                "when it has exactly {number}.",
                position.flags_around(at),
                number=glyph,
                cell=cell,
            )
        case Objection.NOTHING_TO_OPEN:
            return _("There is nothing left to open around {cell}.", cell=cell)
        case Objection.ALREADY_OPEN:
            return _("The cell at {cell} is already open.", cell=cell)
        case Objection.ALREADY_FLAGGED:
            return _("There is already a flag at {cell}.", cell=cell)
        case Objection.NO_FLAG:
            return _("There is no flag at {cell}.", cell=cell)
        case Objection.PAUSED:
            return _("The game is paused. Resume it to play on.")
        case Objection.OVER:
            return _("This game is over, so it takes no more moves.")
        case _:
            return _("The cell at {cell} had already changed. Here is the board now.", cell=cell)


def why_unsaved(objection: str) -> str:
    """Return why an instant flag was refused, in words that fit a phone's top bar."""
    reasons: dict[str, str] = {
        Objection.PAUSED: _("This game is paused."),
        Objection.OVER: _("This game is over."),
    }
    return reasons.get(objection, _("That flag was not saved."))


def how_to_type() -> str:
    return sentences(
        _("Type a row and a column: “3 4” opens that cell, “f 3 4” flags it, “u 3 4” unflags."),
        _("Part several moves with “;”."),
    )


def why_unread(typo: Typo, size: Size, number: int = 0) -> str:
    """Return why a typed line cannot be read.

    In a line of several, `number` is the move at fault.
    """
    reason = {
        Typo.NOT_A_MOVE: how_to_type(),
        Typo.TOO_FEW_NUMBERS: _("Give both a row and a column, with a space between, as in “3 4”."),
        Typo.TOO_MANY_NUMBERS: _("Give just a row and a column, as in “3 4”."),
        Typo.NO_SUCH_ROW: _("That is off the board: rows run from 1 to {most}.", most=size.rows),
        Typo.NO_SUCH_COLUMN: _(
            "That is off the board: columns run from 1 to {most}.", most=size.columns
        ),
        Typo.TOO_LONG: _(
            "A line takes up to {moves} moves and {characters} characters, so nothing was played.",
            moves=MOST_MOVES,
            characters=LONGEST_LINE,
        ),
    }[typo]
    which = _("Move {number} of the line cannot be read, so none was played.", number=number)
    return sentences(which if number else "", reason)
