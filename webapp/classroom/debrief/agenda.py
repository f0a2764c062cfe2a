"""A round's debrief: what there is to go over, and how far the teacher has got."""

from itertools import islice
from typing import NamedTuple

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.debrief import store
from webapp.classroom.debrief.slides import Slide, slide_of
from webapp.classroom.debrief.store import Agenda
from webapp.classroom.rooms.room import DebriefStage, Pupil, Room
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds
from webapp.play.cells import Drawing
from webapp.solver.skills import SKILLS

QUESTIONS = 3


class Debrief(NamedTuple):
    """A round's debrief, as far as it has got."""

    round: Round
    agenda: Agenda
    stage: DebriefStage
    place: int  # Of the current question, from 0.
    slide: Slide | None  # None at the summing up,
    heat_map: Drawing | None  # which may have this instead.

    @property
    def stage_before(self) -> DebriefStage | None:
        """Where a step back leads, or None at the very start."""
        if self.slide and (self.slide.revealed or self.stage.is_sent):
            key, steps = self.agenda.questions[self.place].key, len(self.slide.revealed)
            is_sent = bool(steps) and self.stage.is_sent
            return DebriefStage(self.round.number, key, is_sent, max(steps - 1, 0))
        if self.place:
            return DebriefStage(self.round.number, self.agenda.questions[self.place - 1].key)
        return None


def debrief_of(room: Room, round_: Round) -> Debrief:
    is_projected = room.debrief and room.debrief.round == round_.number
    stage = room.debrief if room.debrief and is_projected else DebriefStage(round_.number)
    agenda, db = agenda_of(round_), get_db()
    for place, question in enumerate(agenda.questions):
        if stage.question in (None, question.key):
            slide = slide_of(question, stage.steps, store.votes_on(db, round_, question).values())
            return Debrief(round_, agenda, stage, place, slide, None)
    heat_map = round_.rules.kind.heat_map(db, round_)
    return Debrief(round_, agenda, stage, len(agenda.questions), None, heat_map)


def agenda_of(round_: Round) -> Agenda:
    """Return an ended round's agenda. The first to ask for it works it out, and stores it."""
    db = get_db()
    if stored := store.agenda_for(db, round_):
        return stored
    # The solver can take a while, so it comes before the write lock.
    found = round_.rules.kind.findings(db, round_, store.asked_by_version_5(db, round_))
    # Of skills that as many pupils lacked, the easiest comes first.
    lacked = max(filter(found.lacking.get, SKILLS), key=found.lacking.__getitem__, default=None)
    questions = list(islice(found.questions, QUESTIONS))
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
        if took_part and not (round_.is_running or round_.rules.kind.findings_outlast_pupils):
            agenda_of(round_)
