"""The forms of a class's settings and of a due date."""

from wtforms import DateField, SelectField

from webapp.classroom.rooms.forms import TitleForm
from webapp.web.forms import Form, lazily
from webapp.words.language import _


class SettingsForm(TitleForm):
    zone = SelectField(invalid_choice_message=lazily(lambda: _("Choose one of the time zones.")))


class DueForm(Form):
    due = DateField()
