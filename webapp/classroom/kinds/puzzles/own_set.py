"""A puzzle round on a teacher's own set. Its material is a copy of the set's questions."""

from dataclasses import asdict, replace

from flask import request

from webapp.classroom.kinds.puzzles.ladder import Served
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rounds.kind import CannotDeal
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.sets.ownership import find_set, puzzles_in
from webapp.classroom.sets.store import QuestionSet
from webapp.puzzles.packing import pack_puzzles, unpack_puzzles
from webapp.words.language import _


def with_her_set(last: Rules) -> Rules:
    """Return her last choices, with the set that the address names, or her last as it is now."""
    options, named = PuzzleOptions.read(last.options), find_set(request.args.get("set", type=int))
    if not (named or options.set_id):
        return last
    options = _with_set(options, named or find_set(options.set_id))
    kind = "puzzles" if named else last.kind
    return replace(last, kind=kind, options={**last.options, **asdict(options)})


def chosen(options: PuzzleOptions, set_id: int | None) -> PuzzleOptions:
    """Return the options for a round on this set, or raise `CannotDeal`."""
    set_ = _playable(set_id)
    skills = tuple(sorted({puzzle.skill for puzzle in puzzles_in(set_)}))
    return replace(_with_set(options, set_), set_skills=skills)


def deal(options: PuzzleOptions) -> bytes:
    return pack_puzzles(puzzles_in(_playable(options.set_id)))


def served_after(round_: Round, answered: int) -> Served:
    """Return a pupil's next question. Everyone gets them in her order, as she made them."""
    return Served(answered + 1, answered, unpack_puzzles(round_.material)[answered])


def _playable(set_id: int | None) -> QuestionSet:
    if not (set_ := find_set(set_id)):
        raise CannotDeal("set", _("That set was deleted, or is another teacher's."))
    if not set_.length:
        raise CannotDeal("set", _("That set has no questions yet."))
    return set_


def _with_set(options: PuzzleOptions, set_: QuestionSet | None) -> PuzzleOptions:
    if set_ is None:
        return PuzzleOptions(options.skill, options.pinned)
    return PuzzleOptions(options.skill, options.pinned, set_.length, set_.id, set_.title)
