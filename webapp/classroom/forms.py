"""The forms that teachers and pupils fill in."""

from functools import partial
from random import SystemRandom

from flask import request
from wtforms import BooleanField, HiddenField, PasswordField, StringField, ValidationError

from webapp.classroom import limits
from webapp.classroom.codes import read_code
from webapp.classroom.lesson import Material
from webapp.classroom.race import deal_opening
from webapp.classroom.rules import Kind, OnMine, RankBy, Rules
from webapp.classroom.stream import POOL_SIZE
from webapp.game.sizes import CUSTOM, LEVELS
from webapp.game.typed import tidy
from webapp.play.effort import run_solver
from webapp.play.forms import SizeForm
from webapp.solver.skills import SKILLS, Skill
from webapp.study.questions import fresh_puzzles
from webapp.web.forms import Form, NumberField
from webapp.words.language import _

FIRST_RULES = Rules(LEVELS["beginner"], rank_by=RankBy.CARE)
_USUAL_LENGTH = 10


class RoundForm(SizeForm):
    kind = StringField()
    shown = HiddenField()  # The level and size that the page came with.
    minutes = NumberField()
    on_mine = StringField()
    rank_by = StringField()
    coach = BooleanField()
    ends_when_done = BooleanField()
    skill = StringField()
    pinned = BooleanField()
    teams = NumberField()
    days = NumberField()
    length = NumberField()

    def __init__(self, rules: Rules = FIRST_RULES) -> None:
        self._last, size = rules, rules.size
        # Programs that know nothing of the newer choices get the round that they always did.
        newer = Rules(size) if request.method == "POST" else rules
        super().__init__(
            level=size.level,
            rows=size.rows,
            columns=size.columns,
            mines=size.mines,
            shown=f"{size.level} {size.rows} {size.columns} {size.mines}",
            minutes=rules.minutes,
            on_mine=rules.on_mine,
            coach=rules.coach,
            ends_when_done=rules.ends_when_done,
            rank_by=newer.rank_by,
            kind=newer.kind,
            skill=newer.skill,
            pinned=newer.pinned,
            teams=newer.teams,
            days=newer.days,
            length=newer.length or _USUAL_LENGTH,
        )

    @property
    def is_race(self) -> bool:
        return self.kind.data != Kind.PUZZLES

    @property
    def has_extras(self) -> bool:
        """Whether the choices that wait until they are asked for must be in view."""
        fields = self.teams, self.days, self.length
        return bool(self.teams.data or self.days.data or any(field.errors for field in fields))

    @property
    def rules(self) -> Rules:
        is_race, days = self.is_race, self.days.data or None
        return Rules(
            self.size if is_race else self._last.size,
            self.minutes.data,
            OnMine(self.on_mine.data or ""),
            self.coach.data,
            RankBy(self.rank_by.data or "") if is_race else RankBy.CARE,
            self.ends_when_done.data,
            Kind(self.kind.data or ""),
            Skill(self.skill.data or ""),
            self.pinned.data,
            days,
            self.length.data if days and not is_race else None,
            self.teams.data or 0,
        )

    @property
    def chosen_level(self) -> str:
        """A teacher who types a size and leaves the level alone means that size."""
        level, shown = super().chosen_level, request.form.get("shown", "").split()
        typed = [str(number) for number in self.numbers]
        return (
            CUSTOM if shown[:1] == [level] and shown[1:] != typed and all(self.numbers) else level
        )

    def check_size(self) -> None:
        if self.is_race:
            super().check_size()

    def deal(self) -> Material | None:
        """What the round starts with. If the size makes no race, the form is refused."""
        if not self.is_race:
            return fresh_puzzles([self.rules.skill] * POOL_SIZE)
        opening = run_solver(partial(deal_opening, self.rules, SystemRandom()))
        if opening is None:
            reason = _(
                "That board makes no race: it is too crowded to play without guessing, or so "
                "empty that the opening clears it. Try a mine in about one cell out of six."
            )
            self.refuse("mines", reason)
        return opening

    def validate_minutes(self, field: NumberField) -> None:
        if (
            any(map(tidy, field.raw_data or ()))
            and not 1 <= (field.data or 0) <= limits.LONGEST_ROUND
        ):
            reason = _(
                "The time limit must be a whole number of minutes from 1 to {most}, or empty.",
                most=limits.LONGEST_ROUND,
            )
            raise ValidationError(reason)

    def validate_kind(self, field: StringField) -> None:
        if field.data not in tuple(Kind):
            raise ValidationError(_("Choose a kind of round."))

    def validate_skill(self, field: StringField) -> None:
        if field.data not in SKILLS:
            raise ValidationError(_("Choose one of the skills shown."))

    def validate_teams(self, field: NumberField) -> None:
        if any(map(tidy, field.raw_data or ())) and field.data not in (
            0,
            *range(2, limits.MOST_TEAMS + 1),
        ):
            most = limits.MOST_TEAMS
            raise ValidationError(_("There can be from 2 to {most} teams, or none.", most=most))

    def validate_days(self, field: NumberField) -> None:
        if any(map(tidy, field.raw_data or ())) and field.data not in range(
            limits.LONGEST_HOMEWORK + 1
        ):
            reason = _(
                "Homework stays open for a whole number of days from 1 to {most}. Leave it empty "
                "for a round in class.",
                most=limits.LONGEST_HOMEWORK,
            )
            raise ValidationError(reason)

    def validate_length(self, field: NumberField) -> None:
        most = limits.MOST_HOMEWORK_PUZZLES
        if self.days.data and not self.is_race and not 1 <= (field.data or 0) <= most:
            raise ValidationError(_("Homework can have from 1 to {most} puzzles.", most=most))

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
