"""Where the templates and static files are."""

import mimetypes
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package. In a checkout they stand beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"

# Python asks the Windows registry, where any program may have written another type.
_TYPES = {".css": "text/css", ".svg": "image/svg+xml"}


def register_media_types() -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)


def fingerprint() -> str:
    """Return a hash of all static files. It goes in their addresses, so browsers can keep them.

    There is one for the whole folder, so that a stylesheet can name its pictures plainly.
    """
    contents = (path.read_bytes() for path in sorted(STATIC.iterdir()))
    return sha256(b"".join(contents)).hexdigest()[:12]
