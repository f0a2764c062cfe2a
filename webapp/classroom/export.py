"""A room's results: as a workbook for people, and as CSV for programs."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from io import BytesIO, StringIO
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from webapp.classroom import words
from webapp.classroom.room import Room
from webapp.classroom.scoreboard import RoundScores, scores_of, team_standing
from webapp.classroom.standings import RoundLine, StandingLine
from webapp.classroom.store import pupils, results, rounds
from webapp.classroom.teams import TeamLine
from webapp.classroom.work import Work
from webapp.solver.skills import SKILLS
from webapp.words.language import _
from webapp.words.skills import skill_name

_Table: TypeAlias = Sequence[Sequence[object]]

# Some spreadsheets start a new cell at a semicolon, whatever the quotes say.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@])""")


class Results(NamedTuple):
    standing: list[StandingLine]
    teams: list[TeamLine]
    rounds: list[RoundScores]
    works: dict[int, dict[int, Work]]  # By the round's number, and then the pupil's id.

    def work_of(self, scores: RoundScores, line: RoundLine) -> Work | None:
        return self.works[scores.round.number].get(line.pupil_id)


def results_of(db: Connection, room: Room) -> Results:
    played = rounds.in_room(db, room)
    return Results(
        pupils.standing(db, room),
        team_standing(db, room),
        [scores_of(db, round_) for round_ in played],
        {round_.number: results.works(db, round_) for round_ in played},
    )


def as_workbook(results: Results) -> bytes:
    from xlsxwriter import Workbook  # Megabytes that most workers never need.

    sheets = [(_("Standing"), _standing_sheet(results))]
    for scores in results.rounds:
        sheets.append(
            (_("Round {number}", number=scores.round.number), _round_sheet(results, scores))
        )
    if results.teams:
        sheets.append((_("Teams"), _teams_sheet(results)))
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
            *(_("Kind"), _("Team"), *_work_headings()),
        ]
    )
    for scores in results.rounds:
        round_ = scores.round
        for line in scores.lines:
            result, overall = line.result, standing[line.pupil_id]
            writer.writerow(
                [
                    *(round_.number, line.rank, _as_text(line.name)),
                    _outcome(scores, line),
                    None if result.time is None else int(result.time),
                    *((result.hits, result.cleared) if round_.rules.is_race else (None, None)),
                    *(_late(line), _points(scores, line), overall.points),
                    *(round_.rules.rank_by, result.score, _seconds(line), result.percent),
                    *(overall.rank, round_.rules.kind, words.team_name(line.team)),
                    *_work_columns([results.work_of(scores, line)]),
                ]
            )
    # Without the byte-order mark, Excel garbles accents and Chinese.
    return text.getvalue().encode("utf-8-sig")


def _standing_sheet(results: Results) -> _Table:
    ended = [scores for scores in results.rounds if not scores.round.is_running]
    points = [{line.pupil_id: line.points for line in scores.lines} for scores in ended]
    titles = [_("Round {number}", number=scores.round.number) for scores in ended]
    return [
        [_("Rank"), _("Name"), _("Total points"), *titles, _("Team"), *_work_headings()],
        *(
            [
                *(line.rank, line.name, line.points, *(one.get(line.pupil_id) for one in points)),
                words.team_name(line.team) or None,
                *_work_columns([works.get(line.pupil_id) for works in results.works.values()]),
            ]
            for line in results.standing
        ),
    ]


def _round_sheet(results: Results, scores: RoundScores) -> _Table:
    rules = scores.round.rules
    return [
        [
            *(_("Rank"), _("Name"), _("Result"), words.score_name(rules), _("Seconds")),
            *(_("Progress (%)"), _("Mines hit") if rules.is_race else _("Wrong answers")),
            *(_("Points"), _("Joined late"), _("Ranked by"), _("Team"), *_work_headings()),
        ],
        *(
            [
                *(line.rank, line.name, _outcome(scores, line)),
                *(line.result.score, _seconds(line), line.result.percent, line.result.hits),
                *(_points(scores, line), _late(line)),
                words.rank_by_name(rules.rank_by) if rules.is_race else _("Score"),
                words.team_name(line.team) or None,
                *_work_columns([results.work_of(scores, line)]),
            ]
            for line in scores.lines
        ),
    ]


def _teams_sheet(results: Results) -> _Table:
    rows = ([line.rank, words.team_name(line.team), line.points] for line in results.teams)
    return [[_("Rank"), _("Team"), _("Total points")], *rows]


def _work_headings() -> list[str]:
    by_skill = (
        (_("{skill}: right", skill=name), _("{skill}: tried", skill=name))
        for name in map(skill_name, SKILLS)
    )
    return [_("Proven moves"), _("Guesses"), _("Hints"), *chain.from_iterable(by_skill)]


def _work_columns(works: Sequence[Work | None]) -> Sequence[int | None]:
    """Added up. A round from before moves were judged leaves them empty."""
    rows = [
        (work.proven, work.guesses, work.hints, *chain(*zip(work.right, work.tried, strict=True)))
        for work in filter(None, works)
    ]
    return list(map(sum, zip(*rows, strict=True))) or [None] * (3 + 2 * len(SKILLS))


def _outcome(scores: RoundScores, line: RoundLine) -> str:
    round_ = scores.round
    return words.outcome(line.result.status, round_.is_running, round_.rules.can_be_finished)


def _points(scores: RoundScores, line: RoundLine) -> int | None:
    return None if scores.round.is_running else line.points


def _seconds(line: RoundLine) -> float | None:
    return None if line.result.time is None else round(line.result.time, 2)


def _late(line: RoundLine) -> str:
    return _("yes") if line.late else _("no")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows."""
    plain = unicodedata.normalize("NFKC", name)
    return _FORMULA.sub(r"\1'", plain) if _FORMULA.search(plain) else name
