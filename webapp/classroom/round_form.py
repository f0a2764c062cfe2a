"""The form on which a teacher picks a round's rules."""

from typing import Any

from wtforms import BooleanField, RadioField, SelectChoice, ValidationError
from wtforms.validators import NumberRange, Optional

from webapp.classroom import limits
from webapp.classroom.rounds.kind import CannotDeal
from webapp.classroom.rounds.rules import KINDS, Rules
from webapp.web.forms import Form, NumberField, lazily
from webapp.words.language import _


def _bad_minutes() -> str:
    return _(
        "The time limit must be a whole number of minutes from 1 to {most}, or empty.",
        most=limits.LONGEST_ROUND,
    )


def _bad_days() -> str:
    return _(
        "Homework is due in a whole number of days from 1 to {most}. Leave it empty for a round "
        "in class.",
        most=limits.LONGEST_HOMEWORK,
    )


class SharedRulesForm(Form):
    """The rules that every kind has. `kinds.RoundForm` adds each kind's own fields."""

    kind = RadioField(
        choices=lambda: [SelectChoice(name) for name in KINDS],
        invalid_choice_message=lazily(lambda: _("Choose a kind of round.")),
    )
    minutes = NumberField(
        validators=[Optional(), NumberRange(1, limits.LONGEST_ROUND, lazily(_bad_minutes))]
    )
    days = NumberField(
        validators=[Optional(), NumberRange(0, limits.LONGEST_HOMEWORK, lazily(_bad_days))]
    )
    teams = NumberField(validators=[Optional()])
    ends_when_done = BooleanField()

    def __init__(self, last: Rules) -> None:
        """Each field starts as the teacher `last` chose it, and stays so if a POST omits it."""
        self._last = last
        values: dict[str, Any] = {}
        for kind in KINDS.values():
            values |= kind.field_values(last.options)
        super().__init__(
            kind=last.kind.name,
            minutes=last.minutes,
            days=last.days,
            teams=last.teams,
            ends_when_done=last.ends_when_done,
            **values,
        )

    @property
    def has_refused_rule(self) -> bool:
        """Whether the rules, which are folded away, must be shown."""
        return bool(self.errors.keys() - {"title", "pupils", "password"})

    def validate(self, extra_validators: Any = None) -> bool:
        """Ignore what is wrong in another kind's fields, which the page hides."""
        super().validate(extra_validators)
        for kind in KINDS.values():
            if kind.fields and kind.name != self.kind.data:
                for field in self:
                    field.errors = [] if hasattr(kind.fields, field.name) else field.errors
        return not self.errors

    def validate_teams(self, field: NumberField) -> None:
        if field.data not in (0, *range(2, limits.MOST_TEAMS + 1)):
            most = limits.MOST_TEAMS
            raise ValidationError(_("There can be from 2 to {most} teams, or none.", most=most))

    def dealt_round(self) -> tuple[Rules, bytes] | None:
        """Return the posted rules and what their kind dealt, or None if the form is refused."""
        if not self.validate_on_submit():
            return None
        kind = KINDS[self.kind.data]
        try:
            rules = Rules(
                kind,
                minutes=self.minutes.data,
                days=self.days.data or None,
                teams=self.teams.data or 0,
                ends_when_done=self.ends_when_done.data,
                # Other kinds' options are kept, for the next round of that kind.
                options={**self._last.options, **kind.read_options(self)},
            )
            return rules, kind.deal(rules)
        except CannotDeal as error:
            self.refuse(error.field_name, str(error))
            return None
