"""A pupil's own report, and the rounds that it leads back to."""

from flask import render_template, request
from markupsafe import Markup

from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.marks.mark_book import rounds_held
from webapp.classroom.marks.report import report_on
from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.rounds.seat import Seat
from webapp.classroom.rounds.store import rounds
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@blueprint.get("/review")
def review(seat: Seat) -> str:
    db = get_db()
    round_ = seat.latest
    if "round" in request.args:
        round_ = rounds.numbered(db, seat.room, request.args.get("round", 0, int))
    entry = seat.about(round_).entry_in(round_)
    if not (entry and entry.line.may_review(entry.round)):
        raise RequestRefused(_("You can review your board once its round has ended."))
    work = kind_of(entry.round.rules).review(
        db, entry.round, entry.pupil, entry.line, for_teacher=False
    )
    return render_template("classroom/pupil/review.html", entry=entry, work=Markup(work))


@blueprint.get("/report")
def report(seat: Seat) -> str:
    db = get_db()
    return render_template(
        "classroom/pupil/report.html",
        seat=seat.about(seat.latest),
        report=report_on(db, seat.room, seat.pupil, rounds_held(db, seat.room)),
    )
