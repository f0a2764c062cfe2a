"""Gives `gunicorn wsgi:app` the same server settings as `minesweeper serve`."""

from webapp.server import gunicorn_options
from webapp.settings import BadSetting, load_settings

try:
    globals().update(gunicorn_options(load_settings({})))
except BadSetting as error:
    raise SystemExit(f"Error: {error}") from None
