"""The forms that teachers and pupils fill in."""

from wtforms import BooleanField, PasswordField, StringField, ValidationError

from webapp.classroom import limits
from webapp.classroom.room import OnMine, Rules
from webapp.game.typed import tidy
from webapp.play.forms import SizeForm
from webapp.web.forms import Form, NumberField
from webapp.words.language import _


class RoundForm(SizeForm):
    level = StringField(default="beginner")
    minutes = NumberField()
    on_mine = StringField(default=OnMine.PENALTY)
    coach = BooleanField()

    @classmethod
    def showing(cls, rules: Rules) -> "RoundForm":
        size = rules.size
        return cls(
            level=size.level,
            rows=str(size.rows),
            columns=str(size.columns),
            mines=str(size.mines),
            minutes=str(rules.minutes or ""),
            on_mine=rules.on_mine,
            coach=rules.coach,
        )

    @property
    def rules(self) -> Rules:
        return Rules(
            self.size, self.minutes.number, OnMine(self.on_mine.data or ""), self.coach.data
        )

    def validate_minutes(self, field: NumberField) -> None:
        if tidy(field.data or "") and not 1 <= (field.number or 0) <= limits.LONGEST_ROUND:
            reason = _(
                "The time limit must be a whole number of minutes from 1 to {most}, or empty.",
                most=limits.LONGEST_ROUND,
            )
            raise ValidationError(reason)

    def validate_on_mine(self, field: StringField) -> None:
        if field.data not in tuple(OnMine):
            raise ValidationError(_("Choose what a mine does."))


class NewRoomForm(RoundForm):
    made_up_names = BooleanField()
    password = PasswordField()


class NameForm(Form):
    name = StringField()


class JoinForm(NameForm):
    code = StringField()
