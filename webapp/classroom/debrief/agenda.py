"""A round's debrief: what there is to go over, and how far the teacher has got."""

from itertools import islice, takewhile
from sqlite3 import Connection
from typing import NamedTuple

from webapp.board_page.cells import Drawing
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.debrief import legacy, store
from webapp.classroom.debrief.slides import Slide, slide_of
from webapp.classroom.debrief.store import Agenda
from webapp.classroom.kinds import kind_of
from webapp.classroom.rooms.room import SUMMING_UP, DebriefStage, Pupil, Room
from webapp.classroom.rooms.store import rooms
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds
from webapp.solver.skills import SKILLS
from webapp.web.errors import RequestRefused
from webapp.words.language import _

QUESTIONS = 3


class Debrief(NamedTuple):
    """A round's debrief, as far as it has got."""

    round: Round
    agenda: Agenda
    stage: DebriefStage
    place: int  # Of the current question, from 0.
    slide: Slide | None  # None at the summing up,
    heat_map: Drawing | None  # which may have this instead.
    stage_before: DebriefStage | None  # Where a step back leads.


def ended_round(room: Room, number: int) -> Round:
    round_ = rounds.numbered(get_db(), room, number)
    if not round_ or round_.is_running:
        raise RequestRefused(_("A round's debrief opens once that round has ended."), 404)
    return round_


def debrief_of(room: Room, round_: Round) -> Debrief:
    agenda, db = agenda_of(round_), get_db()
    *earlier, stage = _trail(room, round_)
    before = earlier[-1] if earlier else None
    for place, question in enumerate(agenda.questions):
        if stage.question == question.key:
            slide = slide_of(question, stage.steps, store.votes_on(db, round_, question).values())
            return Debrief(round_, agenda, stage, place, slide, None, before)
    heat_map = kind_of(round_.rules).heat_map(db, round_)
    return Debrief(round_, agenda, stage, len(agenda.questions), None, heat_map, before)


def project(db: Connection, room: Room, round_: Round, stage: DebriefStage | None = None) -> None:
    """Put this stage on the wall, or else the one at which the debrief was left."""
    trail = _trail(room, round_)
    trail = _leading_to(stage or trail[-1], trail)
    store.save_trail(db, round_, trail)
    rooms.project_debrief(db, room, trail[-1])


def _trail(room: Room, round_: Round) -> list[DebriefStage]:
    questions = agenda_of(round_).questions
    start = DebriefStage(round_.number, questions[0].key if questions else SUMMING_UP)
    trail = store.trail_of(get_db(), round_) or [start]
    is_projected = room.debrief and room.debrief.round == round_.number and room.debrief.question
    return _leading_to(room.debrief, trail) if room.debrief and is_projected else trail


def _leading_to(stage: DebriefStage, trail: list[DebriefStage]) -> list[DebriefStage]:
    """Return the trail with this stage at its end. Going back to one drops those after it."""
    return [*takewhile(lambda passed: passed != stage, trail), stage]


def agenda_of(round_: Round) -> Agenda:
    """Return an ended round's agenda. The first to ask for it works it out, and stores it."""
    db = get_db()
    if stored := store.agenda_for(db, round_):
        return stored
    # The solver can take a while, so it comes before the write lock.
    found = kind_of(round_.rules).findings(db, round_)
    # Of skills that as many pupils lacked, the easiest comes first.
    lacked = max(filter(found.lacking.get, SKILLS), key=found.lacking.__getitem__, default=None)
    questions = list(islice(legacy.asked_first(db, round_, found.questions), QUESTIONS))
    agenda = Agenda(found.was_played, lacked, found.lacking[lacked] if lacked else 0, questions)
    with writing() as db:
        if stored := store.agenda_for(db, round_):
            return stored
        store.save_agenda(db, round_, agenda)
    return agenda


def keep_agendas(room: Room, leaving: Pupil) -> None:
    """Store the agendas that would change once this pupil's work is deleted. They name nobody."""
    db = get_db()
    lines = results.all_of_pupil(db, leaving)
    for round_ in rounds.in_room(db, room):
        took_part = round_.id in lines and lines[round_.id].took_part
        if took_part and not (round_.is_running or kind_of(round_.rules).findings_outlast_pupils):
            agenda_of(round_)
