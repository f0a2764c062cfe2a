"""The menu's form."""

from wtforms import BooleanField

from webapp.board_page.forms import SizeForm


class NewGameForm(SizeForm):
    no_guess = BooleanField()
