"""Everything that the server signs or encrypts. docs/formats.md says what each token holds.

A token is made with today's key, and read with that or any old one. Its purpose is part of its
signature, so one kind cannot pass for another. A purpose is stored, and must never change.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from flask import current_app
from itsdangerous import BadData, Signer, URLSafeSerializer, base64_decode, base64_encode

from webapp.keys import derived

_LINK_VERSION = 3

_Value = TypeVar("_Value")


class BadToken(ValueError):
    """It is damaged, or another server made it. If nothing catches this, the page says so."""


class Protection(Protocol[_Value]):
    """A way to turn a value into text for a browser, and back."""

    def make(self, value: _Value, /) -> str: ...

    def read(self, token: str, /) -> _Value:
        """Return the value, or raise `BadToken`."""


def server_keys() -> list[str]:
    """Return today's key, and then the old ones."""
    return [current_app.config["SECRET_KEY"], *current_app.config["SECRET_KEY_FALLBACKS"]]


def keyed_hashes(purpose: str) -> list[bytes]:
    """Return a hash of the purpose under today's key, and then one under each old key."""
    return [derived(key, purpose) for key in server_keys()]


class Signed(NamedTuple):
    """Bytes that anyone can read, and only the server can write."""

    purpose: str

    def make(self, value: bytes) -> str:
        return self._signer.sign(base64_encode(value)).decode()

    def read(self, token: str) -> bytes:
        try:
            return base64_decode(self._signer.unsign(token))
        except BadData:
            raise BadToken from None

    def signature(self, text: str) -> str:
        """Return only the signature, for a text that travels beside it."""
        return self._signer.get_signature(text).decode()

    def has_signed(self, text: str, signature: str) -> bool:
        return self._signer.verify_signature(text, signature)

    @property
    def _signer(self) -> Signer:
        return Signer(server_keys()[::-1], self.purpose)


class SignedJson(NamedTuple):
    """What any new format should be, unless it is too large for a cookie."""

    purpose: str

    def make(self, value: Any) -> str:
        return self._serializer.dumps(value)

    def read(self, token: str) -> Any:
        try:
            return self._serializer.loads(token)
        except BadData:
            raise BadToken from None

    @property
    def _serializer(self) -> URLSafeSerializer:
        return URLSafeSerializer(server_keys()[::-1], self.purpose)


class SignedLink(NamedTuple):
    """Signed bytes in an address, after the version that all such links share."""

    purpose: str

    def make(self, packed: bytes) -> str:
        return Signed(self.purpose).make(bytes([_LINK_VERSION]) + packed)

    def read(self, token: str) -> tuple[int, bytes]:
        """Return the version and the bytes, or raise `BadToken`."""
        packed = Signed(self.purpose).read(token)
        if packed[0] > _LINK_VERSION:
            raise BadToken
        return packed[0], packed[1:]

    def unpack(
        self,
        token: str,
        unpack: Callable[[bytes], _Value],
        upgrade: Callable[[int, bytes], bytes] = lambda _version, packed: packed,
    ) -> _Value:
        """Return what `unpack` makes of the bytes, or raise `BadToken` if it cannot."""
        try:
            return unpack(upgrade(*self.read(token)))
        except ValueError:
            raise BadToken from None


class Encrypted(NamedTuple):
    """Bytes that hold mines, which a signature alone would not hide."""

    purpose: str

    def make(self, value: bytes) -> str:
        return self._cipher.encrypt(value).decode()

    def read(self, token: str) -> bytes:
        try:
            return self._cipher.decrypt(token + "=" * (-len(token) % 4))
        except (InvalidToken, ValueError):
            raise BadToken from None

    @property
    def _cipher(self) -> MultiFernet:
        return MultiFernet(Fernet(urlsafe_b64encode(key)) for key in keyed_hashes(self.purpose))


SAVED_GAMES = Encrypted("saved games")
BOARD_LINK = Encrypted("board link")

PUZZLE_LINK = SignedLink("puzzle")
ANSWER_LINK = SignedLink("answer")
QUESTION_LINK = SignedLink("question")
REVIEW_LINK = SignedLink("review")
SHEET_LINK = SignedLink("sheet")
SHEET_WITH_KEY_LINK = SignedLink("worksheet")
PROGRESS_LINK = SignedLink("progress")

POSITION = Signed("position")
SHEET_AUTHOR = Signed("author")
KNOWN_PASSWORD = Signed("known password")
HISTORY = Signed("history")
LEDGERS = SignedJson("ledgers")
PREFERENCES = SignedJson("preferences")
PREFERENCES = SignedJson("preferences")


def drafts_of(form_name: str) -> SignedJson:
    return SignedJson(f"draft {form_name}")
