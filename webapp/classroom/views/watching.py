"""Who needs the teacher now, and what each pupil is looking at."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from webapp.classroom.register import register_of
from webapp.classroom.scoreboard import scoreboard_of
from webapp.classroom.store import answers, races, results
from webapp.classroom.views.access import as_host, database
from webapp.classroom.views.roster import pupil_in
from webapp.play.cells import draw, marks_of
from webapp.play.coach import Advice, hint_on
from webapp.study.answers import answer_to, solution_panels
from webapp.study.questions import question_of

blueprint = Blueprint("watching", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/now")
def now(code: str) -> str:
    with as_host(code, database().reading) as visit:
        scoreboard = scoreboard_of(*visit)
        rows = register_of(visit.db, scoreboard.latest, visit.now) if scoreboard.latest else []
    return render_template(
        "classroom/now.html", code=code, scoreboard=scoreboard, rows=rows, now=visit.now
    )


@blueprint.get("/pupils/<int:pupil_id>/board")
def board(code: str, pupil_id: int) -> ResponseReturnValue:
    with as_host(code, database().reading) as visit:
        db, round_, pupil = visit.db, visit.latest, pupil_in(visit, pupil_id)
        line = results.of_pupil(db, round_, pupil) if round_ else None
        if not (round_ and line):
            return render_template("classroom/looking.html", code=code, pupil=pupil)
        work, race = results.work_of(db, round_, pupil), races.of_pupil(db, round_, pupil)
        served = None if race else answers.latest(db, round_, pupil)
        before = served and answers.numbered(db, round_, pupil, served.number - 1)
    need = work.need(line.result, round_, visit.now) if round_.is_running else None
    shown: dict[str, object] = {}
    if served:
        shown = {"question": question_of(served.puzzle), "steps": solution_panels(served.puzzle)}
        if before and before.ticked is not None:
            shown["last"] = answer_to(before.puzzle, before.ticked)
    elif race:
        seen, last = race.board, race.board.last_move.cell if race.board.last_move else None
        advice = Advice() if seen.is_over else hint_on(seen.position)
        marks = marks_of(advice, last=last, focus=next(iter(advice.hints), last))
        shown = {"drawing": draw(seen.position, marks), "coach": advice.words}
    return render_template(
        "classroom/looking.html",
        code=code,
        pupil=pupil,
        round=round_,
        work=work,
        need=need,
        **shown,
    )
