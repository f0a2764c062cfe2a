"""The game, with a do-nothing Flask app beside it at /floor, for gunicorn to serve together.

The floor has a session and CSRF and nothing else: no languages, headers or compression.
"""

from flask import Flask, redirect, render_template, session, url_for
from flask_wtf import CSRFProtect
from jinja2 import DictLoader
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from webapp import create_app

PAGE = """<!doctype html><title>Floor</title>
<form id="moves" method="post" action="{{ url_for('move') }}">
<input type="hidden" name="csrf_token" value="{{ csrf_token() }}">
<input type="submit" id="move" value="Move {{ session.moves }}">
</form>"""

floor = Flask(__name__)
floor.config.update(SECRET_KEY="it guards nothing", SESSION_COOKIE_PATH="/floor")
floor.jinja_loader = DictLoader({"page.html": PAGE})
CSRFProtect(floor)


@floor.get("/")
def page():
    return render_template("page.html")


@floor.post("/")
def move():
    session["moves"] = session.get("moves", 0) + 1
    return redirect(url_for("page", n=session["moves"]), 303)


def beside_the_game():
    return DispatcherMiddleware(create_app(), {"/floor": floor})
