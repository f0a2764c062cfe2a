"""The base of every form, and a number field that reads what people really type."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, cast

import wtforms
from babel.support import LazyProxy
from flask import redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import IntegerField, PasswordField, TextAreaField
from wtforms.widgets import TextInput

from webapp.game.typed_moves import tidy
from webapp.web.addresses import this_page
from webapp.web.tokens import BadToken, SignedJson, drafts_of
from webapp.words.language import spoken_language

_LONGEST_DRAFT = 3000  # Servers refuse an address of more than 4 KB.
_SECONDS_ERRORS_ARE_SHOWN = 20


class Form(wtforms.Form):
    """A form that fills itself from the request. `CSRFProtect` has already checked its token.

    A refused form is answered by a redirect, and not drawn again in answer to the POST. Pages are
    `no-store`, so a browser that went Back to such an answer would show an error page of its own
    and offer to send the form again.

    What was typed, and the errors, travel in the redirect's address as a signed *draft*. The
    errors are shown only for a few seconds, as they may be untrue by the time Back returns there.
    """

    _error_status = 422

    parts: Sequence["Form"] = ()  # Further forms, whose fields are posted and drafted with its own.

    def __init__(self, part_of: "Form | None" = None, **defaults: Any) -> None:
        self._draft: Any = part_of._draft if part_of else self._draft_in_address()
        typed, errors, status, language, made_at = self._draft
        posted = request.form if request.method == "POST" else None
        super().__init__(MultiDict(typed) if typed else posted, **defaults)
        self.is_draft = bool(typed)
        if language == spoken_language() and abs(time.time() - made_at) < _SECONDS_ERRORS_ARE_SHOWN:
            self._error_status = status if errors else self._error_status
            for field in self:
                field.errors = errors.get(field.name, ())

    def __iter__(self) -> Iterator[wtforms.Field]:
        return chain(super().__iter__(), *self.parts)

    @property
    def errors(self) -> dict[Any, Any]:
        return {field.name: field.errors for field in self if field.errors}

    def validate_on_submit(self) -> bool:
        return request.method == "POST" and self.validate()

    def refuse(self, field_name: str, reason: str, status: int = _error_status) -> None:
        """Give a field an error that no validator could find."""
        next(field for field in self if field.name == field_name).errors = [reason]
        self._error_status = status

    def page(self, template: str, **context: object) -> ResponseReturnValue:
        """Return the page that shows this form, or after a refused POST a redirect to it."""
        if request.method == "POST" and self.errors and (draft := self.draft()):
            return redirect(this_page(draft=draft), 303)
        status = self._error_status if self.errors else 200
        return render_template(template, form=self, **context), status

    def draft(self) -> str | None:
        """Return what was posted as a value for `?draft=`, or None if it is too long for one."""
        typed = {
            field.name: field.data if isinstance(field, TextAreaField) else request.form[field.name]
            for field in self
            if field.name in request.form and not self.is_secret(field)
        }
        errors = {field.name: [str(field.errors[0])] for field in self if field.errors}
        parts = [typed, errors, self._error_status, spoken_language(), time.time()]
        draft = self._drafts.make(parts)
        return draft if len(draft) <= _LONGEST_DRAFT else None

    def is_secret(self, field: wtforms.Field) -> bool:
        """Return whether what was typed must stay out of addresses, which histories keep."""
        return isinstance(field, PasswordField)

    def _draft_in_address(self) -> Any:
        if request.method != "POST" and "draft" in request.args:
            with suppress(BadToken):
                return self._drafts.read(request.args["draft"])
        return None, {}, 200, "", 0

    @property
    def _drafts(self) -> SignedJson:
        # Signing out begins another stay, so the next user cannot go Back to a list of names.
        return drafts_of(type(self).__name__ + session.get("stay", ""))


class NumberField(IntegerField):
    """A whole number, which may be typed as "１２", " 12 " or "1,200".

    Its `data` is None for any other text, which `NumberRange` then refuses with its own message.
    """

    widget = TextInput()  # A browser's own number field would throw such text away.

    def process_formdata(self, valuelist: list[Any]) -> None:
        if valuelist:
            digits = re.sub(r"(?<=\d)[ ,](?=\d{3}$)", "", tidy(valuelist[0]))
            self.data = int(digits) if re.fullmatch(r"\+?\d{1,9}", digits) else None


def lazily(message: Callable[[], str]) -> str:
    """Return a message for a field or a validator, which is translated each time it is shown."""
    return cast(str, LazyProxy(message, enable_cache=False))
