"""A room's results: as a workbook for people, and as CSV for programs."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from io import BytesIO, StringIO
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from webapp.classroom import words
from webapp.classroom.room import Room
from webapp.classroom.scoreboard import RoundScores, scores_of
from webapp.classroom.standings import RoundLine, StandingLine
from webapp.classroom.store import pupils, rounds
from webapp.words.language import _

_Table: TypeAlias = Sequence[Sequence[object]]

# Some spreadsheets start a new cell at a semicolon, whatever the quotes say.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@])""")


class Results(NamedTuple):
    standing: list[StandingLine]
    rounds: list[RoundScores]


def results_of(db: Connection, room: Room) -> Results:
    played = [scores_of(db, round_) for round_ in rounds.in_room(db, room)]
    return Results(pupils.standing(db, room), played)


def as_workbook(results: Results) -> bytes:
    from xlsxwriter import Workbook  # Megabytes that most workers never need.

    sheets = [(_("Standing"), _standing_sheet(results))]
    for scores in results.rounds:
        sheets.append((_("Round {number}", number=scores.round.number), _round_sheet(scores)))
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, (headings, *rows) in sheets:
            sheet = book.add_worksheet(title)
            # Left to itself, `write` would take some names for formulas or links.
            sheet.add_write_handler(str, type(sheet).write_string)
            sheet.write_row(0, 0, headings, bold)
            for number, row in enumerate(rows, start=1):
                sheet.write_row(number, 0, row)
            sheet.freeze_panes(1, 2)
            sheet.autofit()
    return file.getvalue()


def as_csv(results: Results) -> bytes:
    """Programs rely on the order of the columns, so new ones go at the end."""
    standing = {line.pupil_id: line for line in results.standing}
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(
        [
            *(_("Round"), _("Rank"), _("Name"), _("Result"), _("Seconds with penalties")),
            *(_("Mines hit"), _("Cells cleared"), _("Joined late"), _("Points"), _("Total points")),
            *(_("Ranked by"), _("Score"), _("Exact seconds"), _("Progress (%)"), _("Overall rank")),
        ]
    )
    for scores in results.rounds:
        round_ = scores.round
        for line in scores.lines:
            result, overall = line.result, standing[line.pupil_id]
            writer.writerow(
                [
                    *(round_.number, line.rank, _as_text(line.name)),
                    words.outcome(result, round_.is_running),
                    None if result.time is None else int(result.time),
                    *(result.hits, result.cleared, _late(line), line.points, overall.points),
                    *(round_.rules.rank_by, result.score, _seconds(line), result.percent),
                    overall.rank,
                ]
            )
    # Without the byte-order mark, Excel garbles accents and Chinese.
    return text.getvalue().encode("utf-8-sig")


def _standing_sheet(results: Results) -> _Table:
    ended = [scores for scores in results.rounds if not scores.round.is_running]
    points = [{line.pupil_id: line.points for line in scores.lines} for scores in ended]
    titles = [_("Round {number}", number=scores.round.number) for scores in ended]
    return [
        [_("Rank"), _("Name"), _("Total points"), *titles],
        *(
            [line.rank, line.name, line.points, *(given.get(line.pupil_id) for given in points)]
            for line in results.standing
        ),
    ]


def _round_sheet(scores: RoundScores) -> _Table:
    round_ = scores.round
    return [
        [
            *(_("Rank"), _("Name"), _("Result"), words.score_name(round_.rules), _("Seconds")),
            *(_("Progress (%)"), _("Mines hit"), _("Points"), _("Joined late"), _("Ranked by")),
        ],
        *(
            [
                *(line.rank, line.name, words.outcome(line.result, round_.is_running)),
                *(line.result.score, _seconds(line), line.result.percent, line.result.hits),
                *(line.points, _late(line), words.rank_by_name(round_.rules.rank_by)),
            ]
            for line in scores.lines
        ),
    ]


def _seconds(line: RoundLine) -> float | None:
    return None if line.result.time is None else round(line.result.time, 2)


def _late(line: RoundLine) -> str:
    return _("yes") if line.late else _("no")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows."""
    plain = unicodedata.normalize("NFKC", name)
    return _FORMULA.sub(r"\1'", plain) if _FORMULA.search(plain) else name
