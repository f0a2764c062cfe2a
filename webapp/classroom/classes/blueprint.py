"""The blueprint of a teacher's pages that are about no one class."""

from flask import Blueprint

from webapp.web.compression import holds_a_secret

blueprint = Blueprint("classes", __name__, url_prefix="/rooms")
blueprint.before_request(holds_a_secret)
