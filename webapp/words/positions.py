"""Why a position cannot be read, is impossible, or makes no question."""

from webapp.game.grid import Cell
from webapp.game.notation import LeftOut, PositionFlaw, UnreadablePosition
from webapp.game.position import Position
from webapp.game.sizes import LONGEST_SIDE
from webapp.puzzles.cases import MOST_LAYOUTS_DRAWN
from webapp.puzzles.own_question import LARGEST, CannotAsk, Obstacle
from webapp.solver.layouts import ClashingNumbers, Impossibility, UnmetNumber, WrongTotal
from webapp.words.labels import cell_name, listed
from webapp.words.language import _, ngettext, sentences


def why_unreadable(error: UnreadablePosition) -> str:
    place = error.place
    match error.flaw:
        case PositionFlaw.EMPTY:
            return _("No rows of cells were found. Paste a position, or choose a .mine file.")
        case PositionFlaw.UNKNOWN_GLYPH:
            return _(
                "Row {row}, column {column} (line {line} of the text) has “{letter}”, which is not "
                "a cell.",
                **place,
            )
        case PositionFlaw.RAGGED:
            return _(
                "The length of row {row} (line {line} of the text) is {found}, and should be "
                "{wanted}.",
                **place,
            )
        case PositionFlaw.NOTE_OR_ROW:
            return _(
                "Line {line} could be a note or a row. Delete the line, or leave only its cells.",
                **place,
            )
        case PositionFlaw.NOT_AS_HEADED:
            return _(
                "Line {line} gives a width of {width} and a height of {height}, but the rows below "
                "it have a width of {columns} and a height of {rows}. If that line is a row, write "
                "# for each hidden cell.",
                **place,
            )
        case PositionFlaw.WHICH_IS_HIDDEN:
            return _(
                "Which cells are hidden? Programs use “.”, “-” and “x” in different ways, and the "
                "numbers do not settle it. Write # for a hidden cell and 0 for a blank one."
            )
        case PositionFlaw.TOO_LARGE:
            return _(
                "That position is {rows}×{columns}. The most is {most}×{most}.",
                most=LONGEST_SIDE,
                **place,
            )
        case PositionFlaw.NO_TOTAL:
            return _("Give the number of mines on the whole board, flagged or not.")


def what_was_left_out(left_out: LeftOut) -> str:
    lines = ngettext(
        "Line {lines} of the text was ignored, and is not counted as a row.",
        "Lines {lines} of the text were ignored, and are not counted as rows.",
        len(left_out.lines),
        lines=listed(list(map(str, left_out.lines))),
    )
    margin = margin_note(left_out.corner) if left_out.has_margin else ""
    return sentences(lines if left_out.lines else "", margin)


def margin_note(corner: Cell) -> str:
    moved = _("Row 1, column 1 here is {cell} in your table.", cell=cell_name(corner))
    return sentences(
        _("Empty rows or columns round the position were left out."),
        moved if corner != Cell(1, 1) else "",
    )


def too_tangled() -> str:
    return _(
        "That position is too tangled to work out within the server's limit. Many scattered "
        "numbers cause this."
    )


def why_not_asked(error: CannotAsk) -> str:
    if error.cause:
        return why_impossible_position(error.cause, error.position)
    size = error.position.size
    return {
        Obstacle.TOO_LARGE: _(
            "That position is {rows}×{columns}. A question can be up to {most}×{most}.",
            rows=size.rows,
            columns=size.columns,
            most=LARGEST.rows,
        ),
        Obstacle.TOO_TANGLED: _(
            "The answer is too tangled to explain step by step. Open a few more cells, or ask "
            "something else."
        ),
        Obstacle.NONE_SAFE: _(
            "No cell is certain to be safe here, so that question has no answer."
        ),
        Obstacle.NO_MINES: _(
            "No cell is certain to be a mine here, so that question has no answer."
        ),
        Obstacle.NO_GUESS: _("Nobody has to guess here. Ask for the safe cells or the mines."),
        Obstacle.NO_CELL: _("Choose the hidden cell whose chance you are asking for."),
        Obstacle.TOO_MANY_LAYOUTS: _(
            "More than {most} layouts fit, which is too many to list. Open a few more cells, or "
            "ask something else.",
            most=MOST_LAYOUTS_DRAWN,
        ),
    }[error.obstacle]


def why_impossible_position(cause: Impossibility, position: Position) -> str:
    return sentences(_("That position is impossible."), _cause(cause, position))


def _cause(cause: Impossibility, position: Position) -> str:
    grid, total = position.size.grid, position.size.mines
    match cause:
        case UnmetNumber(clue) if clue.needs < 0:
            return _(
                "The {number} at {cell} already touches more mines than that.",
                number=clue.number,
                cell=cell_name(grid.cell_at(clue.spot)),
            )
        case UnmetNumber(clue):
            return _(
                "The {number} at {cell} touches too few hidden cells.",
                number=clue.number,
                cell=cell_name(grid.cell_at(clue.spot)),
            )
        case ClashingNumbers(clue):
            return _(
                "The {number} at {cell} cannot be met together with the numbers before it.",
                number=clue.number,
                cell=cell_name(grid.cell_at(clue.spot)),
            )
        case WrongTotal(fewest, most, clues):
            numbers = [
                _("the {number} at {cell}", number=c.number, cell=cell_name(grid.cell_at(c.spot)))
                for c in clues
            ]
            if total < fewest:
                bound = ngettext(
                    "It needs at least {n} mine.", "It needs at least {n} mines.", fewest
                )
            elif total > most:
                bound = ngettext("It has room for {n} mine.", "It has room for {n} mines.", most)
            else:
                bound = _("No layout has just that many mines.")
            where = _("See {numbers}.", numbers=listed(numbers)) if numbers else ""
            return sentences(_("The total given is {total}.", total=total), bound, where)
