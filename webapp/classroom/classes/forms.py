"""The forms that open a class, and load one."""

from wtforms import BooleanField, FileField, PasswordField

from webapp.classroom.rooms.forms import ListForm, TeacherForm, TitleForm
from webapp.classroom.rooms.password import PasswordForm
from webapp.classroom.round_form import RoundForm


class NewRoomForm(TitleForm, TeacherForm, ListForm, PasswordForm, RoundForm):
    made_up_names = BooleanField()


class LoadClassForm(PasswordForm):
    file = FileField()
    replace = BooleanField()
    password = PasswordField(id="load-password")
