"""A class's marks and results as an Excel workbook, for people."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TypeAlias

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from webapp.classroom import words
from webapp.classroom.marks.download_rows import every_line
from webapp.classroom.marks.mark_book import MarkBook, mark_book
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.scoreboard import Standing, standing_of
from webapp.solver.skills import SKILLS
from webapp.words.language import _
from webapp.words.skills import skill_name

_Rows: TypeAlias = Iterator[Sequence[object]]  # The headings come first.


class _Late(int):
    """A mark for late work. It stays a number, and its cell's format adds the word."""


class CannotWrite(Exception):
    """The workbook's temporary files could not be written."""


def as_workbook(db: Connection, room: Room) -> bytes:
    book, standing = mark_book(db, room), standing_of(db, room)
    sheets = {
        _("Marks"): _marks(room, book),
        _("Skills"): _skills(book),
        _("Rounds"): _rounds(db, room, book),
        _("Standing"): _standing(standing),
    }
    if standing.teams:
        sheets[_("Teams")] = _teams(standing)
    try:
        return _written(sheets)
    except (OSError, FileCreateError) as error:
        raise CannotWrite from error


def _written(sheets: dict[str, _Rows]) -> bytes:
    file, late_word = BytesIO(), _("Late")
    # Rows go to a private folder as they are written. In memory, a year's would take 100 MB.
    with (
        TemporaryDirectory() as folder,
        Workbook(file, {"constant_memory": True, "tmpdir": folder}) as workbook,
    ):
        heading = workbook.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        late = workbook.add_format({"num_format": f'0" ({late_word})"'})
        for title, rows in sheets.items():
            sheet, headings = workbook.add_worksheet(title), next(rows)
            # Left to itself, `write` would take some names for formulas or links.
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.add_write_handler(
                _Late,
                lambda sheet, row, column, mark, *_rest: sheet.write_number(
                    row, column, mark, late
                ),
            )
            sheet.set_column(0, 0, 28)
            sheet.set_column(1, len(headings), 14)
            sheet.freeze_panes(1, 1)
            sheet.set_row(0, 48)
            sheet.write_row(0, 0, headings, heading)
            for number, row in enumerate(rows, start=1):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def _marks(room: Room, book: MarkBook) -> _Rows:
    """Yield a sheet like her page. Late work is marked by the format of its number."""
    yield [
        *_who_headings(book),
        *(
            f"{room.calendar.day_of(one.started_at)} {one.number}. {words.round_name(one.rules)}"
            for one in book.rounds
        ),
        _("Mean mark"),
    ]
    for row in book.rows:
        marks = (_Late(mark.value) if mark.is_late else mark.shown for mark in row.marks)
        yield [*_who(book, row.pupil), *marks, row.mean]


def _skills(book: MarkBook) -> _Rows:
    names = (_("{skill} (% right)", skill=skill_name(skill)) for skill in SKILLS)
    yield [*_who_headings(book), *names]
    for row in book.rows:
        yield [*_who(book, row.pupil), *(grasp and grasp.percent for grasp in row.grasps.values())]


def _rounds(db: Connection, room: Room, book: MarkBook) -> _Rows:
    yield [
        *_who_headings(book),
        *(_("Round"), _("Date"), _("Result"), _("Mark"), _("Late"), _("Rank")),
        *(_("Score"), _("Seconds"), _("Points"), _("Team"), _("Mines hit"), _("How they worked")),
    ]
    held = sorted([*book.rounds, *book.practice], key=lambda one: one.number)
    for round_, pupil, line, mark in every_line(db, room, held):
        result, is_late = line.result, line.joined_late or mark.is_late
        yield [
            *(*_who(book, pupil), round_.number, str(room.calendar.day_of(round_.started_at))),
            words.outcome(line.outcome_in(round_)),
            *(mark.shown if round_.counts else _("Practice"), _("yes") if is_late else None),
            *(line.rank, result.score if line.took_part else None, result.time, line.points),
            words.team_name(line.team) or None,
            line.activity.counts.get("mines_hit") if line.took_part else None,
            words.activity(line.activity) or None,
        ]


def _who_headings(book: MarkBook) -> list[str]:
    return [_("Name"), _("ID")] if book.has_ids else [_("Name")]


def _who(book: MarkBook, pupil: Pupil) -> list[str]:
    return [pupil.name, pupil.school_id] if book.has_ids else [pupil.name]


def _standing(standing: Standing) -> _Rows:
    yield [_("Name"), _("Rank"), _("Points on the last day of lessons"), _("Team")]
    for line in standing.lines:
        yield [line.name, line.rank, line.points, words.team_name(line.team) or None]


def _teams(standing: Standing) -> _Rows:
    yield [_("Team"), _("Rank"), _("Points on the last day of lessons")]
    for line in standing.teams:
        yield [words.team_name(line.team), line.rank, line.points]
