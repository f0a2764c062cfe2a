"""A set as a text file. docs/formats.md has the layout.

The file holds no answer and no skill. They are worked out again, so an edited file cannot be wrong.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.rooms.names import tidied
from webapp.game.grid import Cell
from webapp.game.notation import PositionFlaw, UnreadablePosition, read_position, write_position
from webapp.game.sizes import ImpossibleSize
from webapp.game.typed_moves import tidy
from webapp.puzzles.own_question import CannotAsk, puzzle_asking
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.web.solver_queue import run_solver
from webapp.words.labels import why_impossible
from webapp.words.language import _
from webapp.words.positions import why_not_asked, why_unreadable

VERSION = 2  # It adds the count of layouts. A set with none is saved as version 1.

_HEAD = "Minesweeper questions, version {}"
# A spreadsheet puts quotes round a line, and separators within it and after it.
_SEPARATORS = re.compile(r"""[\s,;"\ufeff\u200b]+""")
_FIRST_LINE = re.compile(r"minesweeper questions version (\d{1,9})")
_TITLE = re.compile(r"\s*title\s*[:：](.*)", re.IGNORECASE)
_HEADING = re.compile(r"question ?\d* ?: ?(.*)")
_ASKED = re.compile(
    r"(safest|safe|mines|layouts)|chance (?:at )?(?:row )?(\d\d?) (?:column )?(\d\d?)"
)


class BadFile(ValueError):
    """The text is not a set. Its message says why, for the teacher."""


class LoadedSet(NamedTuple):
    title: str  # It is empty if the file has none.
    puzzles: list[Puzzle]


@dataclass
class _Block:
    """A question as it stands in the file."""

    line: int  # Of its heading.
    asked: str
    rows: list[str] = field(default_factory=list)


def write_set(title: str, puzzles: Sequence[Puzzle]) -> str:
    version = VERSION if any(puzzle.ask is Ask.LAYOUTS for puzzle in puzzles) else 1
    parts = [f"{_HEAD.format(version)}\nTitle: {title}\n"]
    for number, puzzle in enumerate(puzzles, start=1):
        where = " at row {}, column {}".format(*puzzle.cell) if puzzle.cell else ""
        parts.append(f"Question {number}: {puzzle.ask}{where}\n{write_position(puzzle.position)}")
    return "\n".join(parts)


def read_set(text: str) -> LoadedSet:
    """Return the whole set, or raise `BadFile`."""
    lines = text.splitlines()
    start = _first_line(lines)
    if len(text) > (most := limits.LONGEST_SET_FILE):
        raise BadFile(_("The text may have up to {most} characters.", most=most))
    title = ""
    blocks: list[_Block] = []
    for number, line in enumerate(lines[start:], start + 1):
        if heading := _HEADING.fullmatch(_words(line)):
            blocks.append(_Block(number, heading[1]))
        elif blocks:
            blocks[-1].rows.append(line)
        elif not title and (titled := _TITLE.fullmatch(line)):
            title = _checked_title(titled[1])
        elif _words(line):
            raise BadFile(_not_understood(number))
    if len(blocks) > (most := limits.MOST_QUESTIONS):
        raise BadFile(_("A set can have {most} questions at most.", most=most))
    return LoadedSet(title, list(map(_puzzle, blocks)))


def _words(line: str) -> str:
    return _SEPARATORS.sub(" ", tidy(line)).strip()


def _first_line(lines: Sequence[str]) -> int:
    """Return the number of the line that gives the version. What stands above it is ignored."""
    for number, line in enumerate(lines, start=1):
        if found := _FIRST_LINE.fullmatch(_words(line)):
            if not 1 <= int(found[1]) <= VERSION:
                raise BadFile(_("That file needs a newer release of the game."))
            return number
    raise BadFile(
        _(
            "That file is not a set of questions. A set is a text file that starts with “{line}”.",
            line=_HEAD.format(1),
        )
    )


def _checked_title(typed: str) -> str:
    if "\N{REPLACEMENT CHARACTER}" in typed:
        raise BadFile(_("Some letters of the title cannot be read. Save the file as UTF-8."))
    if len(title := tidied(typed)) > (most := limits.LONGEST_TITLE):
        raise BadFile(_("A name can have {most} characters at most.", most=most))
    return title


def _puzzle(block: _Block) -> Puzzle:
    if not (asked := _ASKED.fullmatch(block.asked.rstrip("."))):
        raise BadFile(_not_understood(block.line))
    ask = Ask(asked[1] or Ask.CHANCE)
    cell = Cell(int(asked[2]), int(asked[3])) if ask is Ask.CHANCE else None
    try:
        # The empty lines make any message count lines as the file does.
        position, _notes = read_position("\n" * block.line + "\n".join(block.rows), None)
        return run_solver(partial(puzzle_asking, position, ask, cell))
    except UnreadablePosition as error:
        reason = why_unreadable(error)
        if error.flaw in (PositionFlaw.EMPTY, PositionFlaw.NO_TOTAL):
            reason = _(
                "It needs a line such as 5x4x3, for the width, height and mines, and then its rows."
            )
    except ImpossibleSize as error:
        reason = why_impossible(error)
    except CannotAsk as error:
        reason = why_not_asked(error)
    raise BadFile(_("The question at line {line}: {reason}", line=block.line, reason=reason))


def _not_understood(line: int) -> str:
    return _(
        "Line {line} cannot be read. A question starts with “{heading}” and one of these: {asks}.",
        line=line,
        heading="Question 1:",
        asks="safe; mines; safest; layouts; chance at row 2, column 3",
    )
