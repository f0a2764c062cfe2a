"""A room's results: as a workbook for people, and as CSV for programs."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from io import BytesIO, StringIO
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from xlsxwriter import Workbook

from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds import words
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import RoundLine, StandingLine
from webapp.classroom.rounds.scoreboard import RoundScores, scores_of, team_standing
from webapp.classroom.rounds.store import results, rounds
from webapp.classroom.rounds.teams import TeamLine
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
    activities: dict[int, dict[int, Activity]]  # By the round's number, and then the pupil's id.

    def activity_of(self, scores: RoundScores, line: RoundLine) -> Activity:
        return self.activities[scores.round.number][line.pupil_id]


def results_of(db: Connection, room: Room) -> Results:
    played = rounds.in_room(db, room)
    return Results(
        results.standing(db, room),
        team_standing(db, room),
        [scores_of(db, round_) for round_ in played],
        {round_.number: results.activities(db, round_) for round_ in played},
    )


def as_workbook(results: Results) -> bytes:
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
            *(_("Kind"), _("Team"), *_activity_headings()),
        ]
    )
    for scores in results.rounds:
        round_ = scores.round
        for line in scores.lines:
            result, overall = line.result, standing[line.pupil_id]
            activity = results.activity_of(scores, line)
            writer.writerow(
                [
                    *(round_.number, line.rank, _as_text(line.name)),
                    _outcome(scores, line),
                    None if result.time is None else int(result.time),
                    *(activity.counts.get("mines_hit"), activity.counts.get("cleared")),
                    *(_late(line), _points(scores, line), overall.points),
                    *(round_.rules.about.ranked_by, result.score, _seconds(line), result.percent),
                    *(overall.rank, round_.rules.kind.name, words.team_name(line.team)),
                    *_activity_columns([activity]),
                ]
            )
    # Without the byte-order mark, Excel garbles accents and Chinese.
    return text.getvalue().encode("utf-8-sig")


def _standing_sheet(results: Results) -> _Table:
    ended = [scores for scores in results.rounds if not scores.round.is_running]
    points = [{line.pupil_id: line.points for line in scores.lines} for scores in ended]
    titles = [_("Round {number}", number=scores.round.number) for scores in ended]
    return [
        [_("Rank"), _("Name"), _("Total points"), *titles, _("Team"), *_activity_headings()],
        *(
            [
                *(line.rank, line.name, line.points, *(one.get(line.pupil_id) for one in points)),
                words.team_name(line.team) or None,
                *_activity_columns([one.get(line.pupil_id) for one in results.activities.values()]),
            ]
            for line in results.standing
        ),
    ]


def _round_sheet(results: Results, scores: RoundScores) -> _Table:
    rules = scores.round.rules
    table: list[list[object]] = [
        [
            *(_("Rank"), _("Name"), _("Result"), rules.about.score_name, _("Seconds")),
            *(_("Progress (%)"), _("Mines hit"), _("Points"), _("Joined late"), _("Round")),
            *(_("Team"), *_activity_headings()),
        ]
    ]
    for line in scores.lines:
        result, activity = line.result, results.activity_of(scores, line)
        table.append(
            [
                *(line.rank, line.name, _outcome(scores, line), result.score, _seconds(line)),
                *(result.percent, activity.counts.get("mines_hit"), _points(scores, line)),
                *(_late(line), words.round_name(rules), words.team_name(line.team) or None),
                *_activity_columns([activity]),
            ]
        )
    return table


def _teams_sheet(results: Results) -> _Table:
    rows = ([line.rank, words.team_name(line.team), line.points] for line in results.teams)
    return [[_("Rank"), _("Team"), _("Total points")], *rows]


def _activity_headings() -> list[str]:
    by_skill = (
        (_("{skill}: right", skill=name), _("{skill}: tried", skill=name))
        for name in map(skill_name, SKILLS)
    )
    return [_("Proven moves"), _("Guesses"), _("Hints"), *chain.from_iterable(by_skill)]


def _activity_columns(activities: Sequence[Activity | None]) -> Sequence[int | None]:
    """Return the sums. Rounds that version 1 stored did not judge moves, and leave them empty."""
    rows = [
        (
            *(activity.counts.get(name, 0) for name in ("proven", "guesses", "hints")),
            *chain.from_iterable(activity.skills.get(skill, (0, 0)) for skill in SKILLS),
        )
        for activity in activities
        if activity and "guesses" in activity.counts
    ]
    return list(map(sum, zip(*rows, strict=True))) or [None] * (3 + 2 * len(SKILLS))


def _outcome(scores: RoundScores, line: RoundLine) -> str:
    round_ = scores.round
    return words.outcome(line.result.status, round_.is_running, round_.rules.about.can_be_finished)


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
