"""The form that opens a class."""

from wtforms import BooleanField, PasswordField

from webapp.classroom.rooms.forms import ListForm, TitleForm
from webapp.classroom.round_form import RoundForm


class NewRoomForm(TitleForm, ListForm, RoundForm):
    made_up_names = BooleanField()
    password = PasswordField()

    proof_of_password = ""  # A page that asks about her list holds this, and not the password.
