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
    from webapp.settings import load_settings

    return build_app(load_settings(settings or {}))
