"""The forms that name a set, and the one that loads a file."""

from wtforms import FileField, StringField, ValidationError

from webapp.classroom.rooms.forms import TitleForm
from webapp.web.forms import Form
from webapp.words.language import _


class SetForm(TitleForm):
    def validate_title(self, field: StringField) -> None:
        if not field.data:
            raise ValidationError(_("Give the set a name."))


class LoadForm(Form):
    file = FileField()
