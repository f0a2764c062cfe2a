"""The forms that take a name, a code or a class list."""

from collections.abc import Collection

from flask import request
from wtforms import Field, StringField, TextAreaField, ValidationError

from webapp.classroom.limits import LONGEST_TITLE
from webapp.classroom.rooms.class_list import BadList, ClassList, RepeatedNames, SameName, read_list
from webapp.classroom.rooms.codes import may_be_private, read_code
from webapp.classroom.rooms.names import tidied
from webapp.web.forms import Form
from webapp.words.language import _


class NameForm(Form):
    name = StringField()


class JoinForm(NameForm):
    code = StringField()

    @property
    def typed_code(self) -> str:
        return read_code(self.code.data or "")

    def is_secret(self, field: Field) -> bool:
        return field is self.code and may_be_private(self.typed_code)


class TitleForm(Form):
    title = StringField(filters=[lambda typed: tidied(typed or "")])

    def validate_title(self, field: StringField) -> None:
        if len(field.data or "") > LONGEST_TITLE:
            raise ValidationError(
                _("A name can have {most} characters at most.", most=LONGEST_TITLE)
            )


class ListForm(Form):
    pupils = TextAreaField()

    asks_about_same_names = False

    def class_list(self, taken: Collection[str] = ()) -> ClassList | None:
        """Return the pasted list, or None if the form is refused."""
        answer = request.form.get("same_name", type=SameName)
        try:
            return read_list(self.pupils.data or "", taken, answer)
        except BadList as error:
            self.asks_about_same_names = isinstance(error, RepeatedNames)
            self.refuse("pupils", str(error))
            return None

    def draft(self) -> str | None:
        # An address stays in histories and logs, which are no place for children's names.
        return None if self.pupils.data else super().draft()
