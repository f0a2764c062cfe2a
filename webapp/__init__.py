"""Minesweeper that needs no JavaScript. `create_app` is the one public name."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app(settings: Mapping[str, object] | None = None) -> "Flask":
    """Build the app from the `MINESWEEPER_*` variables.

    `settings` overrides them, under the same names without the prefix.
    """
    # Imported here, so that the rules and the solver load without Flask.
    from webapp.app import build_app
    from webapp.keys import note_key_in_use
    from webapp.settings import load_settings

    checked = load_settings(settings or {})
    note_key_in_use(checked.data_dir, checked.secret_key)
    return build_app(checked)
