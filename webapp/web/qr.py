"""QR codes, drawn into the page."""

import segno
from markupsafe import Markup


def qr_code(url: str) -> Markup:
    # Any mask scans. Trying all eight would take most of the time of a page of cards.
    return Markup(segno.make_qr(url, mask=2).svg_inline(omitsize=True, light="#fff", border=3))
