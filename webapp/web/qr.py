"""QR codes, drawn into the page."""

import segno
from markupsafe import Markup


def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", border=3))
