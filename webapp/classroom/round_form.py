"""The form on which a teacher picks a round's rules."""

from flask import request
from wtforms import BooleanField, HiddenField, RadioField, SelectChoice, ValidationError
from wtforms.validators import NumberRange, Optional

from webapp.classroom import limits
from webapp.classroom.kinds import KINDS, options_forms
from webapp.classroom.rounds.kind import CannotDeal, OptionsForm
from webapp.classroom.rounds.rules import Rules
from webapp.web.forms import Form, NumberField, lazily
from webapp.words.language import _

_FIRST_RULES = Rules(next(iter(KINDS)))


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


class RoundForm(Form):
    """The rules that every kind has. Its `parts` are the kinds' own forms."""

    parts: list[OptionsForm]
    most_teams = limits.MOST_TEAMS

    kind = RadioField(
        choices=[SelectChoice(name) for name in KINDS],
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
    minutes_in_class = HiddenField()  # The limit that the page came with, if it was for a class.

    def __init__(self, last: Rules = _FIRST_RULES) -> None:
        """Each field starts as the teacher `last` chose it, and stays so if a POST omits it."""
        self._last, self.parts = last, []
        shared = {
            name: getattr(last, name)
            for name in ("kind", "minutes", "days", "teams", "ends_when_done")
        }
        super().__init__(**shared, minutes_in_class="" if last.days else last.minutes)
        self.parts = [form(self, **form.values_from(last.options)) for form in options_forms()]

    @property
    def offers(self) -> dict[str, tuple[str, str]]:
        """Each kind's title and a line about it, by its name."""
        return {name: kind.offer() for name, kind in KINDS.items()}

    def kinds_with(self, part: OptionsForm) -> list[str]:
        return [name for name, kind in KINDS.items() if type(part) in kind.forms]

    @property
    def has_refused_rule(self) -> bool:
        """Whether the rules, which are folded away, must be shown."""
        return bool(self.errors.keys() - {"title", "teacher", "pupils", "password"})

    @property
    def _inherits_a_limit(self) -> bool:
        """Whether she made homework of a round in class, and left its time limit as it was."""
        return bool(self.days.data) and request.form.get("minutes_in_class") == str(
            self.minutes.data
        )

    def validate_teams(self, field: NumberField) -> None:
        if field.data not in (0, *range(2, limits.MOST_TEAMS + 1)):
            most = limits.MOST_TEAMS
            raise ValidationError(_("There can be from 2 to {most} teams, or none.", most=most))

    def dealt_round(self) -> tuple[Rules, bytes] | None:
        """Return the posted rules and what their kind dealt, or None if the form is refused."""
        if request.method != "POST":
            return None
        # Another kind's fields are hidden, so what is wrong in them is ignored.
        chosen = [part for part in self.parts if self.kind.data in self.kinds_with(part)]
        for form in (self, *chosen):
            form.validate()
        if self.errors:
            return None
        # Other kinds' options are kept, for the next round of that kind.
        options = dict(self._last.options)
        try:
            for part in chosen:
                options |= part.options(is_homework=bool(self.days.data))
            rules = Rules(
                self.kind.data,
                minutes=None if self._inherits_a_limit else self.minutes.data,
                days=self.days.data or None,
                teams=self.teams.data or 0,
                ends_when_done=self.ends_when_done.data,
                options=options,
            )
            return rules, KINDS[rules.kind].deal(rules)
        except CannotDeal as error:
            self.refuse(error.field_name, str(error))
            return None
