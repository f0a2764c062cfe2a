"""The base of every form, and a number field that reads what people really type."""

import re
import time
from contextlib import suppress
from typing import Any

from flask import current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from itsdangerous import BadData, URLSafeSerializer
from werkzeug.datastructures import MultiDict
from wtforms import PasswordField, StringField, TextAreaField

from webapp.game.typed import tidy
from webapp.web.addresses import this_page
from webapp.words.language import spoken_language

_LONGEST_DRAFT = 3000  # Servers refuse an address of more than 4 KB.
_SECONDS_A_REFUSAL_HOLDS = 20


class Form(FlaskForm):
    """A refused form is answered by a redirect too, or Back would offer to send it again.

    What was typed, and why it was refused, travel in the address as a signed draft. The reasons
    are shown only just after, since they may have been mended by the time Back returns there.
    """

    _refused_with = 422

    class Meta:
        csrf = False  # CSRFProtect has already checked every POST.

        def wrap_formdata(self, _form: "Form", formdata: object) -> Any:
            # Flask-WTF would add uploads, which are not text.
            return request.form if request.method == "POST" else formdata

    # Flask-WTF has no type annotations, so these two lend it some.
    def __init__(self, **defaults: object) -> None:
        typed, errors, status, language, made_at = self._draft_in_address()
        super().__init__(MultiDict(typed) if typed else None, **defaults)  # type: ignore[no-untyped-call]
        self.is_draft = bool(typed)
        if language == spoken_language() and abs(time.time() - made_at) < _SECONDS_A_REFUSAL_HOLDS:
            for name, reasons in errors.items():
                self.refuse(name, reasons[0], status)

    def validate_on_submit(self, extra_validators: None = None) -> bool:
        return bool(super().validate_on_submit(extra_validators))  # type: ignore[no-untyped-call]

    def refuse(self, field_name: str, reason: str, status: int = _refused_with) -> None:
        self[field_name].errors = [reason]
        self._refused_with = status

    def page(self, template: str, **context: object) -> ResponseReturnValue:
        """The page that shows this form, or the way to it."""
        if request.method == "POST" and self.errors and (draft := self.draft()):
            return redirect(this_page(draft=draft), 303)
        status = self._refused_with if self.errors else 200
        return render_template(template, form=self, **context), status

    def draft(self) -> str | None:
        """What was posted, for the query of the page that shows this form. None if too long."""
        typed = {
            field.name: field.data if isinstance(field, TextAreaField) else request.form[field.name]
            for field in self
            if field.name in request.form and not isinstance(field, PasswordField)
        }
        parts = [typed, self.errors, self._refused_with, spoken_language(), time.time()]
        return draft if len(draft := self._signer().dumps(parts)) <= _LONGEST_DRAFT else None

    def _draft_in_address(self) -> Any:
        if request.method != "POST" and "draft" in request.args:
            with suppress(BadData):
                return self._signer().loads(request.args["draft"])
        return None, {}, 200, "", 0

    def _signer(self) -> URLSafeSerializer:
        return URLSafeSerializer(current_app.config["SECRET_KEY"], f"draft {type(self).__name__}")


class NumberField(StringField):
    """It keeps the text as typed, so that a refused form can show it again."""

    @property
    def number(self) -> int | None:
        digits = re.sub(r"(?<=\d)[ ,](?=\d{3}$)", "", tidy(self.data or ""))
        return int(digits) if re.fullmatch(r"\+?\d{1,9}", digits) else None
