"""Sessions that earlier releases began."""

from flask import session


def began_in_an_earlier_release() -> bool:
    """Return whether this browser came before version 2.0.0, and may hold its other cookies."""
    # The first release wrote version 1, and the next one its port.
    return "upgraded" in session or "port" in session or session.get("version") == 1


def note_upgrade() -> None:
    """Keep that fact, before the session is written in today's form."""
    if began_in_an_earlier_release():
        session["upgraded"] = True
    session.pop("port", None)
