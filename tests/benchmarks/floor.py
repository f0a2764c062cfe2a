"""`minesweeper serve`, with a move at /floor/ that only uses the session and CSRF."""

import sys

from flask import Blueprint, redirect, render_template, session, url_for
from jinja2 import DictLoader

from webapp import cli, server
from webapp.app import build_app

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


def beside_the_game(settings):
    game = build_app(settings)
    game.register_blueprint(floor, url_prefix="/floor")
    return game


if __name__ == "__main__":
    server.build_app = beside_the_game
    cli.main(["serve", "--port", sys.argv[1]])
