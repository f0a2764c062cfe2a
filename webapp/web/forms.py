"""The base of every form, and a number field that reads what people really type."""

import re
from typing import Any

from flask import request
from flask_wtf import FlaskForm
from wtforms import StringField

from webapp.game.typed import tidy


class Form(FlaskForm):
    _refused_with = 422

    class Meta:
        csrf = False  # CSRFProtect has already checked every POST.

        def wrap_formdata(self, _form: "Form", _formdata: object) -> Any:
            # Flask-WTF would add uploads, which are not text.
            return request.form if request.method == "POST" else None

    # Flask-WTF has no type annotations, so these two lend it some.
    def __init__(self, **defaults: object) -> None:
        super().__init__(**defaults)  # type: ignore[no-untyped-call]

    def validate_on_submit(self, extra_validators: None = None) -> bool:
        return bool(super().validate_on_submit(extra_validators))  # type: ignore[no-untyped-call]

    @property
    def status(self) -> int:
        """For the page that shows this form."""
        return self._refused_with if self.errors else 200

    def refuse(self, field_name: str, reason: str, status: int = _refused_with) -> None:
        self[field_name].errors = [reason]
        self._refused_with = status


class NumberField(StringField):
    """It keeps the text as typed, so that a refused form can show it again."""

    @property
    def number(self) -> int | None:
        digits = re.sub(r"(?<=\d)[ ,](?=\d{3}$)", "", tidy(self.data or ""))
        return int(digits) if re.fullmatch(r"\+?\d{1,9}", digits) else None
