"""The `minesweeper` command."""

import sys
from io import TextIOWrapper

import click

from webapp.cli import backups, console, rooms, serve

_COMMANDS = [serve.serve, rooms.rooms, backups.backup, backups.restore, console.console]


@click.group(commands=_COMMANDS, invoke_without_command=True)
@click.version_option(package_name="minesweeper-nojs")
@click.pass_context
def main(context: click.Context) -> None:
    """Minesweeper that needs no JavaScript. With no command, it serves the game."""
    # Before Python 3.15, Windows gives a file or a pipe a code page with no Chinese or QR blocks.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if context.invoked_subcommand is None:
        context.invoke(serve.serve)
