"""The game under waitress, with a do-nothing move at /floor/ that uses the session and CSRF."""

import sys

from flask import Blueprint, redirect, render_template, session, url_for
from jinja2 import DictLoader

from webapp import create_app
from webapp.server import serve

PAGE = """<!doctype html><title>Floor</title>
<form id="moves" method="post" action="{{ url_for('.move') }}">
<input type="hidden" name="csrf_token" value="{{ csrf_token() }}">
<input type="submit" id="move" value="Move {{ session.moves }}">
</form>"""

floor = Blueprint("floor", __name__)
floor.jinja_loader = DictLoader({"floor.html": PAGE})


@floor.get("/")
def page():
    return render_template("floor.html")


@floor.post("/")
def move():
    session["moves"] = session.get("moves", 0) + 1
    return redirect(url_for(".page", n=session["moves"]), 303)


if __name__ == "__main__":
    app = create_app()
    app.register_blueprint(floor, url_prefix="/floor")
    serve(app, "127.0.0.1", int(sys.argv[1]), print)
