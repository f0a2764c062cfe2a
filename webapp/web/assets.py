"""Where the templates and static files are."""

from hashlib import sha256
from pathlib import Path

from flask import Flask, current_app, request

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package. In a checkout they stand beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"


def init_app(app: Flask) -> None:
    app.add_template_global(static_url)


def static_url(name: str) -> str:
    """What `url_for` would say, in a tenth of the time. Every move asks for several."""
    return f"{request.script_root}{current_app.static_url_path}/{name}"


def fingerprint() -> str:
    """One for the whole folder, so that a stylesheet's pictures are fingerprinted too."""
    contents = (path.read_bytes() for path in sorted(STATIC.iterdir()))
    return sha256(b"".join(contents)).hexdigest()[:12]
