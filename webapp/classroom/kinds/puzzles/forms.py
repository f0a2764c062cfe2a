"""The form on which a teacher picks a puzzle round's own rules."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask import request
from wtforms import BooleanField, RadioField, SelectChoice, SelectField

from webapp.classroom import limits
from webapp.classroom.kinds.puzzles import own_set
from webapp.classroom.kinds.puzzles.options import MISSES_TO_DROP, RUN_TO_CLIMB, PuzzleOptions
from webapp.classroom.rounds.kind import CannotDeal, OptionsForm
from webapp.classroom.sets.ownership import her_sets
from webapp.puzzles.puzzle import Ask
from webapp.solver.skills import SKILLS, Skill
from webapp.web.forms import NumberField, lazily
from webapp.words.language import _
from webapp.words.skills import topic

_USUAL_LENGTH = 10
_ASKS = {
    "layouts": (Ask.LAYOUTS,),
    "layouts chance": (Ask.LAYOUTS, Ask.CHANCE),
    "layouts safest": (Ask.LAYOUTS, Ask.SAFEST),
}


def _ladder() -> str:
    return _(
        "Otherwise each pupil moves up after {up} right in a row, and down after {down} misses.",
        up=RUN_TO_CLIMB,
        down=MISSES_TO_DROP,
    )


def _sources() -> list[SelectChoice]:
    hers = (SelectChoice(str(one.id), one.title) for one in her_sets())
    return [SelectChoice("", _("The course")), *hers]


def _questions() -> list[SelectChoice]:
    named = (SelectChoice(value, topic(Skill.CHANCE, asks)) for value, asks in _ASKS.items())
    return [SelectChoice("", _("A skill of the course")), *named]


class PuzzlesForm(OptionsForm):
    template = "classroom/kinds/puzzles/fields.html"

    set = SelectField(choices=_sources, validate_choice=False)
    skill = RadioField(
        choices=[SelectChoice(skill) for skill in SKILLS],
        coerce=Skill,
        invalid_value_message=lazily(lambda: _("Choose one of the skills shown.")),
    )
    asks = SelectField(choices=_questions, validate_choice=False)
    pinned = BooleanField(description=lazily(_ladder))
    length = NumberField()

    @classmethod
    def values_from(cls, options: Mapping[str, Any]) -> dict[str, Any]:
        last = PuzzleOptions.read(options)
        length = last.length if last.length and not last.set_id else _USUAL_LENGTH
        asks = " ".join(last.asks) if last.asks in _ASKS.values() else ""
        return asdict(last) | {"length": length, "set": last.set_id or "", "asks": asks}

    def options(self, *, is_homework: bool) -> dict[str, Any]:
        if request.form.get("set"):  # A form that has no such field asks for the course.
            options = PuzzleOptions(self.skill.data, self.pinned.data)
            return asdict(own_set.chosen(options, request.form.get("set", type=int)))
        length, most = None, limits.MOST_HOMEWORK_PUZZLES
        if is_homework and not 1 <= (length := self.length.data or 0) <= most:
            raise CannotDeal("length", _("Homework can have from 1 to {most} puzzles.", most=most))
        asks = _ASKS.get(request.form.get("asks", ""), ())  # A form may have no such field.
        return asdict(PuzzleOptions(self.skill.data, self.pinned.data, length, asks=asks))
