"""Where the templates and static files are, and how pages use them cheaply."""

import mimetypes
from collections.abc import Callable, Hashable
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from flask import Flask, current_app, request

from webapp.words.language import spoken_language

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package. In a checkout they stand beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"

# Python asks the Windows registry, where any program may have written another type.
_TYPES = {".css": "text/css", ".svg": "image/svg+xml"}


def init_app(app: Flask) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.add_template_global(static_url)
    app.add_template_global(remembered)


def remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """For a macro that depends only on its arguments, the language and the app's address."""
    return _drawn(macro, arguments, spoken_language(), request.script_root)


@lru_cache(maxsize=1024)
def _drawn(macro: Callable[..., str], arguments: tuple[Hashable, ...], *_setting: str) -> str:
    return macro(*arguments)


def static_url(name: str) -> str:
    """What `url_for` would say, in a tenth of the time. Every move asks for several."""
    return f"{request.script_root}{current_app.static_url_path}/{name}"


def fingerprint() -> str:
    """One for the whole folder, so that a stylesheet's pictures are fingerprinted too."""
    contents = (path.read_bytes() for path in sorted(STATIC.iterdir()))
    return sha256(b"".join(contents)).hexdigest()[:12]
