"""Reading a class's file, which may be anybody's, and checking each value in it."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from io import SEEK_END
from typing import IO, Any

from webapp.board_page.switches import Switches
from webapp.classroom import limits
from webapp.classroom.kinds import about, options_forms
from webapp.classroom.rooms.codes import PRIVATE_CODE_LENGTH, ROOM_CODE_LENGTH, read_code
from webapp.classroom.rooms.names import tidied
from webapp.classroom.rooms.room import Wall
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Excuse
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.saving.tables import FORMAT, VERSION
from webapp.game.board import Status
from webapp.game.grid import Cell
from webapp.game.packing import unpack_board
from webapp.puzzles.packing import unpack_puzzle, unpack_puzzles
from webapp.puzzles.replies import Reply
from webapp.solver.skills import Skill
from webapp.words.language import _

_LONGEST_LINE = 1024 * 1024
_MOST_LINES = 5000  # Each takes a turn with the write lock. The longest file has about 3,500.
_MOST_SHRINKING = 200  # Times, which is far more than a real class does.
_LARGEST_NUMBER = 2**33  # Any date that Python can show on every system is smaller.
_NAMES, _LONGEST_NAME = ("name", "former_name", "title"), 400  # Code points.


class BadClassFile(Exception):
    """Its message is for the teacher, and is already translated."""


def damaged() -> BadClassFile:
    return BadClassFile(_("That file is damaged, so nothing was loaded. Try an earlier copy."))


def lines_of(packed: IO[bytes]) -> Iterator[Any]:
    """Yield the class's settings, and then each further line. First check the file as a whole."""
    _check_length(packed)
    with _unpacked(packed) as file:
        lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
        if f'"{FORMAT}"'.encode() not in (first := next(lines, b"")):
            raise _not_a_class()
        if (head := json.loads(first))["version"] > VERSION:
            raise BadClassFile(
                _("That file is from a newer version of the game. Upgrade this one.")
            )
        yield head["class"]
        yield from map(json.loads, lines)


def checked(column: str, sql_type: str, value: Any) -> Any:
    """Return a value as it is stored. Whatever this raises means that the file is damaged."""
    if value is None:
        return None
    if sql_type == "BLOB":
        value = bytes.fromhex(value)
    elif sql_type == "TEXT":
        _require(isinstance(value, str))
    else:
        _require(isinstance(value, int if sql_type == "INTEGER" else int | float))
        _require(abs(value) < _LARGEST_NUMBER)
    if column in _NAMES:
        _require(len(value) <= _LONGEST_NAME)
        return tidied(value)
    if check := _CHECKS.get(column):
        check(value)
    return value


def check_row(table: str, row: dict[str, Any]) -> None:
    """Check the values that depend on others in their row."""
    if table == "rounds":
        is_puzzles = Rules.unpack(row["rules"]).kind == "puzzles"
        (unpack_puzzles if is_puzzles else unpack_board)(row["material"])
    elif table == "slips":
        board, cell = unpack_board(row["board"]), Cell(row["row_number"], row["column_number"])
        _require(cell in board.size.grid and not board.size.grid.only(cell) & board.opened)
    elif table == "questions" and row["pitfall_row"]:
        grid = unpack_puzzle(row["puzzle"]).position.size.grid
        _require(Cell(row["pitfall_row"], row["pitfall_column"]) in grid)


def _unpacked(packed: IO[bytes]) -> gzip.GzipFile:
    packed.seek(0)
    return gzip.GzipFile(fileobj=packed, mode="rb")


def _check_length(packed: IO[bytes]) -> None:
    """Unpack it without keeping it, which also checks its checksum."""
    if packed.read(2) != b"\x1f\x8b":
        raise _not_a_class()
    most, lines = min(limits.LONGEST_CLASS_FILE, _MOST_SHRINKING * packed.seek(0, SEEK_END)), 0
    try:
        with _unpacked(packed) as file:
            while piece := file.read(_LONGEST_LINE):
                lines += piece.count(b"\n")
                if file.tell() > most or lines > _MOST_LINES:
                    raise BadClassFile(_("That file holds far more than any class."))
    except (OSError, EOFError, zlib.error):
        raise damaged() from None


def _not_a_class() -> BadClassFile:
    return BadClassFile(_("That is not a saved class. Choose a file that “Save the class” made."))


def _require(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("not what a class holds")


def _code(*lengths: int) -> Callable[[str], None]:
    return lambda text: _require(
        len(text) in lengths and text.isascii() and text == read_code(text)
    )


def _activity(packed: str) -> None:
    done = Activity.unpack(packed, 0)
    numbers = done.began or 0, done.pressed, done.advanced, *done.counts.values(), done.tried
    _require(all(abs(number) < _LARGEST_NUMBER for number in numbers))
    _require(isinstance(done.recent, str))


def _rules(packed: str) -> None:
    rules = Rules.unpack(packed)
    about(rules)
    _require(rules.teams in range(limits.MOST_TEAMS + 1))
    _require(rules.minutes in (None, *range(limits.LONGEST_ROUND + 1)))
    _require(rules.days in (None, *range(limits.LONGEST_HOMEWORK + 1)))
    _require(all(isinstance(one, str) for one in (rules.title, rules.lesson)))
    (rules.title + rules.lesson).encode()  # JSON can hold half a character, and a page cannot.


def _next_rules(packed: str) -> None:
    """Her form starts from these, with the options of every kind."""
    _rules(packed)
    options = Rules.unpack(packed).options
    for form in options_forms():
        form.values_from(options)


# By a column's name, which means the same in every table.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "rules": _rules,
    "next_rules": _next_rules,
    **dict.fromkeys(("team_points", "frozen"), json.loads),
    "trail": lambda packed: list(map(len, json.loads(packed))),
    "rounds": lambda packed: dict(json.loads(packed)),
    "team": lambda number: _require(0 <= number < limits.MOST_TEAMS),
    "teams": lambda number: _require(0 <= number <= limits.MOST_TEAMS),
    **dict.fromkeys(("skill", "lacked"), Skill),
    "code": _code(ROOM_CODE_LENGTH),
    "private_code": _code(PRIVATE_CODE_LENGTH, 10),  # An earlier release gave shorter ones.
    "touched": lambda in_hex: _require(int(in_hex, 16) >= 0),
    "wall": Wall,
    "status": Status,
    "excuse": Excuse,
    "activity": _activity,
    "switches": Switches.unpack,
    "board": unpack_board,
    "puzzle": unpack_puzzle,
    "puzzles": unpack_puzzles,
    "reply": Reply.unpack,
}
