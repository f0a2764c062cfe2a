"""What the commands share."""

import ctypes
import locale
import sys

import click
from babel import default_locale

from webapp.settings import Settings, load_settings
from webapp.startup_checks import CannotStart
from webapp.words.language import closest_language

LOOPBACK = "127.0.0.1"

# In gettext's order. Babel's own puts LC_CTYPE, which names only an encoding, before LANG.
_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

port_option = click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=8000,
    show_default=True,
    help="The server's port.",
)


def checked_settings() -> Settings:
    try:
        return load_settings({})
    except CannotStart as error:
        raise click.ClickException(str(error)) from None


def system_language() -> str:
    wish = default_locale(_LANGUAGE_VARIABLES)
    if sys.platform == "win32":  # It sets none of those.
        wish = wish or locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return closest_language([wish or ""])
