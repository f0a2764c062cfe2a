"""The forms that take a name, a code or a class list."""

from collections.abc import Collection, Sequence

from flask import request
from flask.typing import ResponseReturnValue
from wtforms import Field, StringField, TextAreaField, ValidationError

from webapp.classroom.limits import LARGEST_LIST, LONGEST_SCHOOL_ID, LONGEST_TITLE
from webapp.classroom.rooms import class_list
from webapp.classroom.rooms.best_guess import Ticks, best_guess, cell_in, name_in
from webapp.classroom.rooms.class_list import BadList, ListedPupil, RepeatedNames, SameName
from webapp.classroom.rooms.codes import may_be_private, read_code
from webapp.classroom.rooms.names import tidied
from webapp.classroom.rooms.pasted_table import Row
from webapp.classroom.rooms.room import Pupil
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


def _short_enough(_form: object, field: StringField) -> None:
    if len(field.data or "") > LONGEST_TITLE:
        raise ValidationError(_("A name can have {most} characters at most.", most=LONGEST_TITLE))


def _name_field() -> StringField:
    return StringField(filters=[lambda typed: tidied(typed or "")], validators=[_short_enough])


class TitleForm(Form):
    title = _name_field()


class TeacherForm(Form):
    teacher = _name_field()


class SchoolIdForm(Form):
    school_id = StringField(filters=[lambda typed: tidied(typed or "")])

    def validate_school_id(self, field: StringField) -> None:
        if len(field.data or "") > LONGEST_SCHOOL_ID:
            raise ValidationError(class_list.long_id())


def allow_a_whole_register() -> None:
    """Raise the limit on this request's size. That must be done before its body is read."""
    request.max_content_length = LARGEST_LIST


class ListForm(Form):
    """A pasted list. Unless it is plain, its page is the table on which she checks it.

    That page is the answer to the POST, and holds what was posted in hidden fields. So the list is
    in no address, and nowhere on the server until she accepts it.
    """

    pupils = TextAreaField()

    asks_about_same_names = False
    table: Sequence[Row] = ()  # Only while she has it to check.
    ticks = Ticks((), ())

    def read_list(self) -> list[ListedPupil] | None:
        """Return the pupils on the list, or None if she has first to mend it or check it."""
        if "edit" in request.form:
            return None
        text, is_checked = self.pupils.data or "", "checked" in request.form
        try:
            table = class_list.read_table(text)
            self.ticks = _posted_ticks(table) if is_checked else best_guess(table)
            if is_checked or not class_list.is_plain(text, table, self.ticks):
                self.table = table
                if not is_checked:
                    return None
            return class_list.ticked_entries(table, self.ticks)
        except BadList as error:
            self.refuse("pupils", str(error))
            return None

    def told_apart(
        self, entries: list[ListedPupil], pupils: Collection[Pupil] = ()
    ) -> list[ListedPupil] | None:
        """Return the entries as they are to stand beside these pupils, or None if they cannot."""
        had = [pupil for pupil in pupils if not _was_added_since(pupil)]
        try:
            entries = class_list.told_apart(
                entries, had, request.form.get("same_name", type=SameName)
            )
            class_list.check_size(entries, pupils)
        except BadList as error:
            self.asks_about_same_names = isinstance(error, RepeatedNames)
            self.refuse("pupils", str(error))
            return None
        return entries

    @property
    def ticked_names(self) -> list[str]:
        return [name_in(self.table[row - 1], self.ticks.columns) for row in self.ticks.rows]

    def sample_of(self, column: int) -> list[str]:
        """Return a column's heading and its first pupil's cell, as far as the ticks tell."""
        first = min(self.ticks.rows, default=1)
        return [cell for row in self.table[:first][-2:] if (cell := cell_in(row, column))]

    @property
    def carried(self) -> list[tuple[str, str]]:
        """What was posted with the list, to be posted again with her ticks."""
        own = {"csrf_token", "checked", "column", "row", "id_column", "same_name", "password"}
        return [(name, value) for name, value in request.form.items(multi=True) if name not in own]

    def page(self, template: str, **context: object) -> ResponseReturnValue:
        return super().page(
            "classroom/teacher/check_list.html" if self.table else template, **context
        )

    def draft(self) -> str | None:
        # An address stays in histories and logs, which are no place for children's names.
        return None if self.pupils.data else super().draft()


def _posted_ticks(table: Sequence[Row]) -> Ticks:
    def ticked(name: str, most: int) -> list[int]:
        return sorted(set(request.form.getlist(name, int)).intersection(range(1, most + 1)))

    columns = ticked("column", max(map(len, table), default=0))
    return Ticks(columns, ticked("row", len(table)), request.form.get("id_column", type=int))


def _was_added_since(pupil: Pupil) -> bool:
    """The form says who had a seat when it was drawn, so sending it twice adds nobody twice."""
    seated = request.form.get("seated")
    is_new = seated is not None and str(pupil.id) not in seated.split()
    return is_new and pupil.name_fixed and not pupil.is_withdrawn
