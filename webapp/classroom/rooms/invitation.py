"""How to get into a room: its code, the address to type, and a QR code."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from webapp.classroom.rooms.room import Pupil, Room, TeacherLink
from webapp.web.addresses import is_local, public_url
from webapp.web.qr import qr_code


class Invitation(NamedTuple):
    code: str  # Empty where only a private code takes a seat.
    address: str
    qr: Markup
    reachable: bool  # False if the address works only on the server itself.
    link: str = ""  # One that needs no code.


def invitation_to(room: Room) -> Invitation:
    address, code = join_address(room), "" if room.has_list else room.code
    link = f"{address}?code={code}" if code else address
    return Invitation(code, address, _projected_qr_code(link), not is_local(address))


def invitation_to_match(match: Room) -> Invitation:
    address, link = join_address(match), public_url("matches.match", code=match.code)
    return Invitation(match.code, address, _projected_qr_code(link), not is_local(link), link)


def card_for(room: Room, pupil: Pupil) -> Invitation:
    """Return a pupil's own way in."""
    address, code = join_address(room), pupil.private_code
    return Invitation(code, address, qr_code(f"{address}?code={code}"), not is_local(address))


def teachers_card(link: TeacherLink, picked: str | None = None) -> Invitation:
    """Return a teacher's own way into all her classes."""
    address = public_url("classes.open_link", picked=picked, key=link.key)
    return Invitation("", address, qr_code(address), not is_local(address), address)


def class_link_of(room: Room) -> str:
    """Return the link that controls this one class."""
    return public_url(
        "classes.take_control", picked=room.address, code=room.code, key=room.teacher_key
    )


def join_address(room: Room) -> str:
    return public_url("join.join", picked=room.address)


# Saves about 5 ms each time that the projector refreshes.
_projected_qr_code = lru_cache(maxsize=64)(qr_code)
