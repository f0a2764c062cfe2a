"""How to get into a room: its code, the address to type, and a QR code."""

from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from webapp.classroom.rooms.room import Room
from webapp.web.addresses import is_local, public_url


class Invitation(NamedTuple):
    code: str
    address: str
    qr: Markup
    reachable: bool  # False if the address works only on the server itself.


def invitation_to(room: Room, seat_code: str | None = None) -> Invitation:
    address, code = public_url("join.join", picked=room.address), seat_code or room.code
    return Invitation(code, address, qr_code(f"{address}?code={code}"), not is_local(address))


@lru_cache(maxsize=64)  # Saves about 5 ms each time that the projector refreshes.
def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", border=3))
