"""The host's password, which new classes and matches may need."""

import secrets

from flask import current_app, session

from webapp.classroom.db.connection import writing
from webapp.classroom.rooms.rate_limit import count_wrong_guess, refuse_guessers
from webapp.web.tokens import KNOWN_PASSWORD


def proof_of_password(typed: str) -> str | None:
    """Return None if it is wrong, and otherwise what a later form may send in its place."""
    if not (password := current_app.config["ROOM_PASSWORD"]):
        return ""
    typed, claim = typed.strip(), f"{session['csrf_token']} {password}"  # Until they sign out.
    with writing() as db:
        refuse_guessers(db)
        is_right = secrets.compare_digest(typed.encode(), password.encode())
        if is_right or KNOWN_PASSWORD.has_signed(claim, typed):
            return KNOWN_PASSWORD.signature(claim)
        count_wrong_guess(db)
    return None
