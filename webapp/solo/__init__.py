"""Solo games, kept in the player's signed session."""

from flask import Flask

from webapp.solo import views
from webapp.solo.records import Category, Record
from webapp.solo.store.games import NewerCookie, SavedGames
from webapp.solo.store.history import write_history


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
    app.after_request(write_history)
    app.add_template_global(has_won_unaided)


def has_won_unaided(level: str) -> bool:
    """Return whether this browser has won a no-guess game with no help, as the course asks."""
    try:
        return SavedGames().records.get(Category(level, no_guess=True), Record()).best is not None
    except NewerCookie:
        return False
