"""A pupil's rounds that have ended."""

from flask import Blueprint, render_template, request

from webapp.classroom.race import Race
from webapp.classroom.room import Round
from webapp.classroom.standings import RoundLine
from webapp.classroom.store import answers, races, results, rounds
from webapp.classroom.views.access import as_pupil, database
from webapp.classroom.views.seats import seat_of
from webapp.play.cells import draw
from webapp.study.review import Review, review_of
from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("past", __name__, url_prefix="/rooms/<code>")


@blueprint.get("/review")
def review(code: str) -> str:
    with as_pupil(code, database().reading) as (visit, pupil):
        db, round_ = visit.db, visit.latest
        if "round" in request.args:
            round_ = rounds.numbered(db, visit.room, request.args.get("round", 0, int))
        line = results.of_pupil(db, round_, pupil) if round_ else None
        if not round_ or not line or round_.is_running:
            raise RequestRefused(_("You can review your board once its round has ended."))
        seat, work = seat_of(visit, pupil, about=round_), results.work_of(db, round_, pupil)
        race, marks = races.of_pupil(db, round_, pupil), answers.marks(db, round_, pupil)
    if not race:
        return render_template(
            "classroom/answers.html", seat=seat, round=round_, marks=marks, work=work
        )
    return render_template(
        "classroom/review.html",
        seat=seat,
        round=round_,
        review=_review(race, round_, line, work.advanced - (work.began or 0)),
        drawing=draw(race.board.revealed(), {}),
    )


@blueprint.get("/my-rounds")
def my_rounds(code: str) -> str:
    with as_pupil(code, database().reading) as (visit, pupil):
        ended = [round_ for round_ in rounds.in_room(visit.db, visit.room) if not round_.is_running]
        lines = [(round_, results.of_pupil(visit.db, round_, pupil)) for round_ in ended]
        seat = seat_of(visit, pupil, about=next(reversed(ended), None))
    return render_template("classroom/my_rounds.html", seat=seat, lines=lines)


def _review(race: Race, round_: Round, line: RoundLine, seconds_worked: float) -> Review:
    given = race.mirror.board(round_.opening).opened
    penalty = line.result.hits * round_.rules.seconds_a_mine
    seconds = line.result.seconds - penalty if line.result.seconds else max(seconds_worked, 0)
    return review_of(race.board, race.log, given, seconds, request.args.get("move", type=int))
