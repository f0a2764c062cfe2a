"""The analyser's blueprint, and the setting that switches it off."""

from flask import Blueprint, current_app

from webapp.web.errors import RequestRefused
from webapp.words.language import _

blueprint = Blueprint("analyser", __name__, url_prefix="/analyse")


@blueprint.before_request
def _unless_switched_off() -> None:
    if not current_app.config["ANALYSER"]:
        raise RequestRefused(_("The analyser is switched off on this server."), 404)
