"""A short stand-in for a text. Saves and the daily puzzles depend on it, so it never changes."""

from _blake2 import blake2b  # What hashlib offers, without its loading all of OpenSSL.


def digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=8).digest()
