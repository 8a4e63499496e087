"""Text that comes from users: reading it from bytes, and making it safe to show."""

import json


def encoding_of(start: bytes) -> str:
    """Tell UTF-8 from UTF-16 and UTF-32, with or without a byte-order mark."""
    return json.detect_encoding(start)


def decoded(data: bytes, errors: str = "replace") -> str:
    return data.decode(encoding_of(data), errors)


def quoted(value: object, most: int = 40) -> str:
    """Return a user's value, short and printable enough to stand in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    shown = printable(text[:most]) + ("…" if len(text) > most else "")
    return f'"{shown}"' if isinstance(value, str) else shown


def is_control(char: str) -> bool:
    """Return whether a character could steer a terminal, or is half of one that was misdecoded."""
    return char < " " or "\x7f" <= char <= "\x9f" or "\ud800" <= char <= "\udfff"


def printable(text: str) -> str:
    return text if text.isprintable() else "".join("?" if is_control(c) else c for c in text)
