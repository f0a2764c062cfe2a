"""The debrief's question on a pupil's device."""

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.debrief import store
from webapp.classroom.debrief.agenda import agenda_of
from webapp.classroom.debrief.slides import slide_of
from webapp.classroom.debrief.store import Vote
from webapp.classroom.pupil.blueprint import blueprint
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.seat import NotPlayed, Seat
from webapp.classroom.rounds.store import rounds
from webapp.puzzle_page.question import Submission, question_of, reply_to


def question_page(seat: Seat) -> ResponseReturnValue | None:
    """Return the page of the question that the teacher has sent, or None if there is none."""
    if not (stage := seat.room.asking) or not (asked := _asked_in(seat.room)):
        return None
    round_, question = asked
    action = url_for(
        "pupil.vote_in_debrief",
        code=seat.code,
        round=stage.round,
        question=question.key,
        seat=seat.pupil.id,
    )
    own = store.votes_on(get_db(), round_, question, only=seat.pupil).get(seat.pupil.id)
    return poll_page(seat, question, stage.steps, own, action, is_sent_back=_is_about(seat.room))


def poll_page(
    seat: Seat,
    question: ClassQuestion,
    revealed: int,
    own: Vote | None,
    action: str | None,
    is_sent_back: bool,
) -> str:
    """Return a class question's form, or once it takes no answer, the steps revealed so far."""
    if own or revealed or not action:
        slide = slide_of(question, revealed, [own] if own else [])
        return render_template("classroom/debrief/voted.html", seat=seat, slide=slide)
    sent = reply_to(question.puzzle, request.args) if is_sent_back else Submission()
    shown = question_of(question.puzzle, sent)
    return render_template("classroom/debrief/vote.html", seat=seat, question=shown, action=action)


@blueprint.post("/vote")
def vote_in_debrief(seat: Seat) -> ResponseReturnValue:
    seat = _voter(seat)
    if not (asked := _asked_in(seat.room)):
        return seat.go_back(Note.VOTE_CLOSED)
    round_, question = asked
    sent = reply_to(question.puzzle, request.form)
    if sent.refusal:
        kept = sent.query(question.puzzle)
        return seat.go_back(round=round_.number, question=question.key, **kept)
    with writing() as db:
        store.add_vote(db, round_, question.key, _voter(seat.read_again()).pupil, sent.reply)
    return seat.go_back()


def _voter(seat: Seat) -> Seat:
    """Return the seat, or raise `NotPlayed`. Voting ends when the first step is revealed."""
    if not (seat.room.asking and _is_about(seat.room)) or seat.room.asking.steps:
        raise NotPlayed(seat, Note.VOTE_CLOSED)
    if seat.is_anothers_page:
        raise NotPlayed(seat, Note.OTHER_SEAT)
    return seat


def _is_about(room: Room) -> bool:
    """Return whether this request's address names the question that is being asked."""
    named = request.args.get("round", type=int), request.args.get("question")
    return room.asking is not None and named == (room.asking.round, room.asking.question)


def _asked_in(room: Room) -> tuple[Round, ClassQuestion] | None:
    db, stage = get_db(), room.asking
    if stage and (round_ := rounds.numbered(db, room, stage.round)):
        for question in agenda_of(round_).questions:
            if question.key == stage.question:
                return round_, question
    return None
