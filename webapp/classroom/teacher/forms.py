"""The forms of a class's settings and of a due date."""

from datetime import timedelta

from wtforms import DateField, SelectField, ValidationError

from webapp.classroom import limits
from webapp.classroom.rooms.calendar import Calendar
from webapp.classroom.rooms.forms import TitleForm
from webapp.classroom.rounds.round import Round
from webapp.web.forms import Form, lazily
from webapp.words.language import _


class SettingsForm(TitleForm):
    zone = SelectField(invalid_choice_message=lazily(lambda: _("Choose one of the time zones.")))


class DueForm(Form):
    due = DateField()

    def __init__(
        self,
        calendar: Calendar,
        homework: Round,
        earliest: float | None = None,
        due_at: float | None = None,
    ) -> None:
        super().__init__(due=calendar.day_of(due_at or homework.due_at or 0))
        self._calendar = calendar
        self.first = calendar.day_of(earliest or homework.started_at)
        self.last = calendar.today + timedelta(limits.LONGEST_HOMEWORK)

    @property
    def due_at(self) -> float:
        return self._calendar.end_of(self.due.data or self.first)

    def validate_due(self, field: DateField) -> None:
        if not (field.data and self.first <= field.data <= self.last):
            field.errors = []  # WTForms' own message is not translated.
            raise ValidationError(
                _("Give a date from {first} to {last}.", first=self.first, last=self.last)
            )
