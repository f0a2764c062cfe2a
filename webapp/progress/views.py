"""The page of progress."""

from flask import Blueprint, render_template

from webapp.solo.saved import SavedGames

blueprint = Blueprint("progress", __name__, url_prefix="/progress")


@blueprint.get("", strict_slashes=False)
def page() -> str:
    return render_template("progress/page.html", records=SavedGames().records)
