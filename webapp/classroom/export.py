"""A room's results as CSV, with a row for each pupil in each round."""

import csv
import re
import unicodedata
from io import StringIO
from sqlite3 import Connection

from webapp.classroom.room import Room
from webapp.classroom.standings import Place, places, totals
from webapp.classroom.store import pupils, races, rounds
from webapp.game.board import Status
from webapp.words.language import _

# Some spreadsheets start a new cell at a semicolon, whatever the quotes say.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@])""")


def results_csv(db: Connection, room: Room, now: float) -> bytes:
    names = {pupil.id: pupil.name for pupil in pupils.in_room(db, room)}
    played = {r: places(r, races.results(db, r)) for r in rounds.in_room(db, room)}
    points = totals(ranked for round_, ranked in played.items() if not round_.is_running(now))
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(_headings())
    for round_, ranked in played.items():
        for pupil_id, place in ranked.items():
            name, figures = _as_text(names[pupil_id]), _figures(place, round_.is_running(now))
            writer.writerow([round_.number, place.rank, name, *figures, points[pupil_id]])
    # Without the byte-order mark, Excel garbles accents and Chinese.
    return text.getvalue().encode("utf-8-sig")


def _headings() -> list[str]:
    return [
        _("Round"),
        _("Rank"),
        _("Name"),
        _("Result"),
        _("Seconds with penalties"),
        _("Mines hit"),
        _("Cells cleared"),
        _("Joined late"),
        _("Points"),
        _("Total points"),
    ]


def _figures(place: Place, running: bool) -> list[object]:
    result = place.result
    outcomes: dict[str, str] = {Status.WON: _("finished"), Status.LOST: _("out")}
    return [
        outcomes.get(result.status, _("playing") if running else _("unfinished")),
        int(result.seconds or 0) if result.status == Status.WON else "",
        result.hits,
        result.cleared,
        _("yes") if result.late else _("no"),
        "" if running else place.points,
    ]


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows."""
    plain = unicodedata.normalize("NFKC", name)
    return _FORMULA.sub(r"\1'", plain) if _FORMULA.search(plain) else name
