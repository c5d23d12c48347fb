"""The library's random key, kept wrapped by the passphrase and by the recovery key, and the cipher for its files."""

import os
import re
import secrets
import unicodedata
from typing import Annotated

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from cheilo.errors import CheiloError
from cheilo.library.records import Id, new_id
from cheilo.text import tr

FORMAT = 1
HEADER_FILE = "library.json"
MIN_PASSPHRASE = 8
# RFC 9106's second recommended setting.
MEMORY_KIB, PASSES, _LANES = 65536, 3, 4
# A demo holds only phantoms, so it opens without a question.
DEMO_PASSPHRASE = "synthetic demo"
_NONCE_BYTES = 12


class WrongPassphrase(CheiloError):
    """Neither the passphrase nor the recovery key."""


def new_key() -> bytes:
    """A random AES-256 key."""
    return secrets.token_bytes(32)


def subkey(key: bytes, use: str) -> bytes:
    """A key for one use, so that no two ciphers share one."""
    return HKDFExpand(SHA256(), 32, use.encode()).derive(key)


def seal(key: bytes, content: bytes) -> bytes:
    """Encrypt and authenticate."""
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, content, None)


def unseal(key: bytes, sealed: bytes) -> bytes | None:
    """The content, or None if the key is wrong or any byte has changed."""
    view = memoryview(sealed)
    try:
        return AESGCM(key).decrypt(view[:_NONCE_BYTES], view[_NONCE_BYTES:], None)
    except (InvalidTag, ValueError):
        return None


class _Wrapped(msgspec.Struct, frozen=True):
    salt: Annotated[bytes, msgspec.Meta(min_length=16)]
    memory_kib: Annotated[int, msgspec.Meta(ge=32, le=1 << 20)]
    passes: Annotated[int, msgspec.Meta(ge=1, le=16)]
    sealed: bytes = b""

    def stretch(self, secret: str) -> bytes:
        # A Chinese input method may type the same letters in full width.
        typed = unicodedata.normalize("NFKC", secret).encode(errors="surrogatepass")
        return Argon2id(
            salt=self.salt, length=32, iterations=self.passes, lanes=_LANES, memory_cost=self.memory_kib
        ).derive(typed)


def _wrap(key: bytes, secret: str) -> _Wrapped:
    if not secret.strip():
        raise CheiloError(tr("The passphrase is empty."))
    settings = _Wrapped(os.urandom(16), MEMORY_KIB, PASSES)
    return msgspec.structs.replace(settings, sealed=seal(settings.stretch(secret), key))


def check_new_passphrase(passphrase: str, again: str) -> None:
    """Raise unless a person has typed a long enough passphrase twice alike."""
    if len(passphrase.strip()) < MIN_PASSPHRASE:
        raise CheiloError(
            tr("A passphrase needs at least {count} characters. A few words are best.", count=MIN_PASSPHRASE)
        )
    if passphrase != again:
        raise CheiloError(tr("The two passphrases differ."))


def _plain_recovery_key(typed: str) -> str:
    # The key is all digits, so these letters were misread from paper.
    return re.sub(r"\D", "", unicodedata.normalize("NFKC", typed).upper().translate(str.maketrans("OIL", "011")))


class Header(msgspec.Struct, frozen=True):
    """The one file that is not encrypted. It holds nothing about any patient."""

    format: int
    id: Id
    demo: bool
    passphrase: _Wrapped
    recovery: _Wrapped | None = None

    @classmethod
    def new(cls, key: bytes, passphrase: str, demo: bool) -> "Header":
        """For a new library or bundle."""
        return cls(FORMAT, new_id(), demo, _wrap(key, passphrase))

    def with_passphrase(self, key: bytes, passphrase: str) -> "Header":
        """With another passphrase in place of the old."""
        return msgspec.structs.replace(self, passphrase=_wrap(key, passphrase))

    def with_recovery_key(self, key: bytes) -> tuple["Header", str]:
        """With a new recovery key in place of the old, and that key as it is printed."""
        digits = f"{secrets.randbelow(10**40):040}"
        return msgspec.structs.replace(self, recovery=_wrap(key, digits)), "-".join(re.findall(".{5}", digits))

    def unlock(self, secret: str) -> bytes:
        """The library's key, from the passphrase or the recovery key."""
        key = unseal(self.passphrase.stretch(secret), self.passphrase.sealed)
        if key is None and self.recovery and (digits := _plain_recovery_key(secret)):
            key = unseal(self.recovery.stretch(digits), self.recovery.sealed)
        if key is None:
            raise WrongPassphrase(tr("The passphrase or recovery key is wrong."))
        return key

    def encode(self) -> bytes:
        """The content of the header file."""
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


class _Versioned(msgspec.Struct):
    format: int


def refuse_newer(version: int) -> None:
    """Raise if a later release wrote this library, backup or bundle."""
    if version > FORMAT:
        raise CheiloError(
            tr(
                "This library was written by a newer Cheilo (format {found}; this one reads {known}). "
                "It is untouched. Update Cheilo to open it.",
                found=version,
                known=FORMAT,
            )
        )


class Damaged(CheiloError):
    """Stored bytes are missing or are not those that were written."""


def decode_header(content: bytes) -> Header:
    """Read a header file."""
    try:
        refuse_newer(msgspec.json.decode(content, type=_Versioned).format)
        return msgspec.json.decode(content, type=Header)
    except (ValueError, RecursionError) as error:
        raise Damaged(tr("The key file {name} is damaged. Restore a backup.", name=HEADER_FILE)) from error
