"""A page as a stencil: rendered once with gaps in it, and filled in afresh for every move.

The template prints `gap.report` where the report goes, and can decide nothing by it.
"""

import re
from collections.abc import Hashable, Mapping
from functools import lru_cache

from flask import Flask, current_app, render_template, request, session
from markupsafe import Markup, escape

from webapp.words.language import spoken_language

# One for each player on a worker, at about 10 KB each.
_MOST_KEPT = 400
_GAP = re.compile(r"<gap (\w+)>")  # A player's text cannot make one, since its "<" is escaped.


def init_app(app: Flask) -> None:
    app.extensions["stencils"] = lru_cache(_MOST_KEPT)(_cut)


def render_stencil(
    template: str, fillings: Mapping[str, object], *, keep: bool, **context: Hashable
) -> str:
    """To `keep` it, the page must depend only on `context`, the language and the app's address.

    A long filling may come as a tuple of markup, so that it is copied only once.
    """
    # The page holds a CSRF token, so it is only ever used again for the same session.
    owner = session.get("csrf_token")
    is_kept = keep and owner and not current_app.debug
    cut = current_app.extensions["stencils"] if is_kept else _cut
    setting = owner, spoken_language(), request.script_root
    first, *rest = cut(template, tuple(fillings), setting, **context)
    pieces = [first]
    for name, markup in zip(rest[::2], rest[1::2], strict=True):
        filling = fillings[name]
        pieces += filling if isinstance(filling, tuple) else [escape(filling)]
        pieces.append(markup)
    return "".join(pieces)


def _cut(template: str, gaps: tuple[str, ...], _setting: Hashable, **context: object) -> list[str]:
    """Markup and the names of gaps, by turns."""
    gap = {name: Markup("<gap {}>").format(name) for name in gaps}
    return _GAP.split(render_template(template, gap=gap, **context))
