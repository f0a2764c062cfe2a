"""The host's password, which new classes and matches may need."""

import secrets

from flask import current_app, session
from wtforms import PasswordField

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.rate_limit import count_wrong_guess, refuse_guessers
from webapp.classroom.rooms.store import teacher_links
from webapp.web.forms import Form
from webapp.web.tokens import KNOWN_PASSWORD, keyed_hashes
from webapp.words.language import _


def needs_password() -> bool:
    """A teacher gives it once, and again only if the host changes it."""
    if not current_app.config["ROOM_PASSWORD"]:
        return False
    link = teacher_links.of_browser(get_db(), visitor())
    return not (link and link.password in password_hashes())


def password_hashes() -> list[str]:
    """Return what a teacher's link holds once she has given it, under each of the server's keys."""
    return [one.hex() for one in keyed_hashes(f"password {current_app.config['ROOM_PASSWORD']}")]


def anyone_could_analyse() -> bool:
    """Return whether loading files would give pupils the analyser that the host has turned off.

    Any of them could open a class, load their board as a question, and read its key.
    """
    return not (current_app.config["ANALYSER"] or current_app.config["ROOM_PASSWORD"])


class PasswordForm(Form):
    password = PasswordField()

    proof_of_password = ""  # A later form may send this in place of the password.

    def knows_password(self) -> bool:
        """Return whether to go on. If not, the field says why."""
        if not needs_password():
            return True
        typed, password = (self.password.data or "").strip(), current_app.config["ROOM_PASSWORD"]
        claim = f"{session['csrf_token']} {password}"  # It holds until they sign out.
        with writing() as db:
            refuse_guessers(db)
            is_right = secrets.compare_digest(typed.encode(), password.encode())
            if is_right or KNOWN_PASSWORD.has_signed(claim, typed):
                self.proof_of_password = KNOWN_PASSWORD.signature(claim)
                return True
            count_wrong_guess(db)
        self.refuse("password", _("That is not this server's password."))
        return False
