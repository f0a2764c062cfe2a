"""The debrief's question, on a pupil's device."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from webapp.classroom.debrief import Case, case_of
from webapp.classroom.room import Pupil, Round
from webapp.classroom.slides import question_in, stage_of
from webapp.classroom.store import rounds, votes
from webapp.classroom.views.access import Visit, as_pupil, database
from webapp.classroom.views.notes import Note
from webapp.classroom.views.seats import Page, back_to_seat, is_anothers, seat_of, whose
from webapp.puzzles.puzzle import Puzzle
from webapp.study.questions import Reply, reply_to
from webapp.words.language import _

blueprint = Blueprint("voting", __name__, url_prefix="/rooms/<code>")


def page(visit: Visit, pupil: Pupil) -> Page | None:
    if not (asking := visit.room.asking) or not (asked := _asked(visit)):
        return None
    (round_, case), seat = asked, seat_of(visit, pupil)
    own = votes.in_poll(visit.db, round_, case.key).get(pupil.id)
    action = url_for("voting.vote", code=seat.code, poll=case.key, **whose(round_, pupil))
    is_sent_back = _is_about(round_, case)

    def draw() -> ResponseReturnValue:
        poll = case.sure_poll
        if own is not None or asking.steps:
            stage = stage_of(poll, asking.steps, [] if own is None else [own])
            return render_template("classroom/voted.html", seat=seat, stage=stage)
        reply = _reply_to(poll.puzzle, request.args) if is_sent_back else Reply()
        return render_template(
            "classroom/vote.html", seat=seat, question=question_in(poll, reply), action=action
        )

    return draw


@blueprint.post("/vote")
def vote(code: str) -> ResponseReturnValue:
    with as_pupil(code, database().reading) as (visit, pupil):
        asked = _open_to_votes(visit)
    if not asked or is_anothers(pupil):
        return back_to_seat(visit, Note.OTHER_SEAT if asked else Note.POLL_CLOSED)
    round_, case = asked
    puzzle = case.sure_poll.puzzle
    if (reply := _reply_to(puzzle, request.form)).refusal:
        return back_to_seat(
            visit, None, **whose(round_, pupil), poll=case.key, **reply.query(puzzle)
        )
    with as_pupil(code, database().writing) as (visit, pupil):
        if not _open_to_votes(visit):
            return back_to_seat(visit, Note.POLL_CLOSED)
        votes.add(visit.db, round_, case.key, pupil, reply.cells, puzzle.position.size.grid)
    return back_to_seat(visit)


def _reply_to(puzzle: Puzzle, fields: MultiDict[str, str]) -> Reply:
    """A vote is final, and an empty one is only ever a slip of the finger."""
    reply = reply_to(puzzle, fields)
    return reply if reply.cells or reply.refusal else Reply(refusal=_("Tick a cell first."))


def _asked(visit: Visit) -> tuple[Round, Case] | None:
    asking = visit.room.asking
    if not asking or asking.poll is None:
        return None
    round_ = rounds.numbered(visit.db, visit.room, asking.round)
    case = case_of(visit.db, round_, asking.poll) if round_ else None
    return (round_, case) if round_ and case else None


def _open_to_votes(visit: Visit) -> tuple[Round, Case] | None:
    """Until the first step is revealed."""
    asking, asked = visit.room.asking, _asked(visit)
    return asked if asking and not asking.steps and asked and _is_about(*asked) else None


def _is_about(round_: Round, case: Case) -> bool:
    sent = request.args.get("round", type=int), request.args.get("poll", type=int)
    return sent == (round_.number, case.key)
