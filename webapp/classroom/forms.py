"""The forms that teachers and pupils fill in."""

from functools import partial
from random import SystemRandom

from flask import request
from wtforms import BooleanField, HiddenField, PasswordField, StringField, ValidationError

from webapp.classroom import limits
from webapp.classroom.codes import read_code
from webapp.classroom.race import deal_opening
from webapp.classroom.rules import Kind, OnMine, RankBy, Rules
from webapp.game.board import Board
from webapp.game.sizes import CUSTOM, LEVELS
from webapp.game.typed import tidy
from webapp.play.effort import run_solver
from webapp.play.forms import SizeForm
from webapp.web.forms import Form, NumberField
from webapp.words.language import _

FIRST_RULES = Rules(LEVELS["beginner"], rank_by=RankBy.CARE)


class RoundForm(SizeForm):
    kind = StringField(default=Kind.RACE)
    shown = HiddenField()  # The level and size that the page came with.
    minutes = NumberField()
    on_mine = StringField()
    rank_by = StringField()
    coach = BooleanField()
    ends_when_done = BooleanField()

    def __init__(self, rules: Rules = FIRST_RULES) -> None:
        size = rules.size
        super().__init__(
            level=size.level,
            rows=str(size.rows),
            columns=str(size.columns),
            mines=str(size.mines),
            shown=f"{size.level} {size.rows} {size.columns} {size.mines}",
            minutes=str(rules.minutes or ""),
            on_mine=rules.on_mine,
            # Programs that know nothing of this choice ask for a race on speed.
            rank_by=RankBy.SPEED if request.method == "POST" else rules.rank_by,
            coach=rules.coach,
            ends_when_done=rules.ends_when_done,
        )

    @property
    def rules(self) -> Rules:
        return Rules(
            self.size,
            self.minutes.number,
            OnMine(self.on_mine.data or ""),
            self.coach.data,
            RankBy(self.rank_by.data or ""),
            self.ends_when_done.data,
        )

    @property
    def chosen_level(self) -> str:
        """A teacher who types a size and leaves the level alone means that size."""
        level, shown = super().chosen_level, request.form.get("shown", "").split()
        typed = [str(number) for number in self.numbers]
        return (
            CUSTOM if shown[:1] == [level] and shown[1:] != typed and all(self.numbers) else level
        )

    def deal(self) -> Board | None:
        """A round's opening. If the size makes no race, the form is refused."""
        opening = run_solver(partial(deal_opening, self.rules, SystemRandom()))
        if opening is None:
            reason = _(
                "That board makes no race: it is too crowded to play without guessing, or so "
                "empty that the opening clears it. Try a mine in about one cell out of six."
            )
            self.refuse("mines", reason)
        return opening

    def validate_minutes(self, field: NumberField) -> None:
        if tidy(field.data or "") and not 1 <= (field.number or 0) <= limits.LONGEST_ROUND:
            reason = _(
                "The time limit must be a whole number of minutes from 1 to {most}, or empty.",
                most=limits.LONGEST_ROUND,
            )
            raise ValidationError(reason)

    def validate_kind(self, field: StringField) -> None:
        if field.data not in tuple(Kind):
            raise ValidationError(_("Choose a kind of round."))

    def validate_on_mine(self, field: StringField) -> None:
        if field.data not in tuple(OnMine):
            raise ValidationError(_("Choose what a mine does."))

    def validate_rank_by(self, field: StringField) -> None:
        if field.data not in tuple(RankBy):
            raise ValidationError(_("Choose how the round is ranked."))


class NewRoomForm(RoundForm):
    made_up_names = BooleanField()
    password = PasswordField()


class NameForm(Form):
    name = StringField()


class JoinForm(NameForm):
    code = StringField()

    @property
    def typed_code(self) -> str:
        return read_code(self.code.data or "")
