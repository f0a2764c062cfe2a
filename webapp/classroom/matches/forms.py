"""The forms that start a match, and choose its next game."""

from wtforms import RadioField, SelectChoice

from webapp.classroom.matches.games import MODES
from webapp.classroom.rooms.forms import NameForm
from webapp.classroom.rooms.password import PasswordForm
from webapp.game.sizes import LEVELS
from webapp.game.typed_moves import tidy
from webapp.web.forms import lazily
from webapp.words.language import _


class MatchForm(PasswordForm, NameForm):
    levels = LEVELS

    mode = RadioField(
        choices=[SelectChoice(mode) for mode in MODES],
        default=MODES[0],
        coerce=tidy,
        invalid_choice_message=lazily(lambda: _("Choose a race, or to play together.")),
    )
    level = RadioField(
        choices=[SelectChoice(level) for level in LEVELS],
        default="beginner",
        coerce=tidy,
        invalid_choice_message=lazily(lambda: _("Choose one of the levels shown.")),
    )
