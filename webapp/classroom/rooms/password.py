"""The host's password, which new classes and matches may need."""

import secrets

from flask import current_app, session

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rooms.access import visitor
from webapp.classroom.rooms.rate_limit import count_wrong_guess, refuse_guessers
from webapp.classroom.rooms.store import teacher_links
from webapp.web.tokens import KNOWN_PASSWORD, keyed_hashes


def needs_password() -> bool:
    """A teacher gives it once, and again only if the host changes it."""
    if not current_app.config["ROOM_PASSWORD"]:
        return False
    link = teacher_links.of_browser(get_db(), visitor())
    return not (link and link.password in password_hashes())


def password_hashes() -> list[str]:
    """Return what a teacher's link holds once she has given it, under each of the server's keys."""
    return [one.hex() for one in keyed_hashes(f"password {current_app.config['ROOM_PASSWORD']}")]


def proof_of_password(typed: str) -> str | None:
    """Return None if it is wrong, and otherwise what a later form may send in its place."""
    password = current_app.config["ROOM_PASSWORD"]
    if not needs_password():
        return ""
    typed, claim = typed.strip(), f"{session['csrf_token']} {password}"  # Until they sign out.
    with writing() as db:
        refuse_guessers(db)
        is_right = secrets.compare_digest(typed.encode(), password.encode())
        if is_right or KNOWN_PASSWORD.has_signed(claim, typed):
            return KNOWN_PASSWORD.signature(claim)
        count_wrong_guess(db)
    return None
