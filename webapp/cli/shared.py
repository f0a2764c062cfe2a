"""What the commands that deal with a server share."""

import click

from webapp.settings import Settings, load_settings
from webapp.startup_checks import CannotStart

LOOPBACK = "127.0.0.1"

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
