"""The forms that take a name or a code."""

from wtforms import StringField

from webapp.classroom.rooms.codes import read_code
from webapp.web.forms import Form


class NameForm(Form):
    name = StringField()


class JoinForm(NameForm):
    code = StringField()

    @property
    def typed_code(self) -> str:
        return read_code(self.code.data or "")
