"""The settings for `gunicorn wsgi:app`."""

from webapp.server.gunicorn import options
from webapp.settings import BadSetting, load_settings

try:
    globals().update(options(load_settings({})))
except BadSetting as error:
    raise SystemExit(f"Error: {error}") from None
