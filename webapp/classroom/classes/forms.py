"""The forms that open a class, and load one."""

from wtforms import BooleanField, FileField, PasswordField

from webapp.classroom.rooms.forms import ListForm, TeacherForm, TitleForm
from webapp.classroom.round_form import RoundForm
from webapp.web.forms import Form


class NewRoomForm(TitleForm, TeacherForm, ListForm, RoundForm):
    made_up_names = BooleanField()
    password = PasswordField()

    proof_of_password = ""  # A page that asks about her list holds this, and not the password.


class LoadClassForm(Form):
    file = FileField()
    replace = BooleanField()
    password = PasswordField(id="load-password")
