"""The form on which a teacher picks a race's own rules."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from wtforms import BooleanField, RadioField, SelectChoice

from webapp.classroom.kinds.race.options import OnMine, RaceOptions, RankBy
from webapp.classroom.rounds.kind import OptionsForm
from webapp.web.forms import lazily
from webapp.words.language import _


class RaceForm(OptionsForm):
    template = "classroom/kinds/race/fields.html"

    rank_by = RadioField(
        choices=[SelectChoice(choice) for choice in RankBy],
        coerce=RankBy,
        invalid_value_message=lazily(lambda: _("Choose how the round is ranked.")),
    )
    on_mine = RadioField(
        choices=[SelectChoice(choice) for choice in OnMine],
        coerce=OnMine,
        invalid_value_message=lazily(lambda: _("Choose what a mine does.")),
    )
    coach = BooleanField()

    @classmethod
    def values_from(cls, options: Mapping[str, Any]) -> dict[str, Any]:
        return asdict(RaceOptions.read(options))
