"""From a save's JSON to its type, whole or else as much of it as is sound."""

import json
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, TypeVar, get_args, get_origin

from msgspec import convert
from msgspec.json import encode

T = TypeVar("T")

_ASTRONOMICAL = 10**40


def _plausible(number: float) -> float | None:
    """None fails the check of any number's type."""
    return number if abs(number) < _ASTRONOMICAL else None


def plain_json(data: bytes) -> Any:
    """Parse JSON, with None in place of a number that is too large to do sums with."""
    return json.loads(
        data,
        parse_int=lambda text: _plausible(int(text)),
        parse_float=lambda text: _plausible(float(text)),
        parse_constant=lambda text: None,
    )


def whole(content: object, kind: type[T]) -> T:
    """Raises ValueError unless all of the content fits the type, and can be written again."""
    value = convert(content, kind)
    encode(value)  # Raises on half a character.
    return value


def _fits(content: object, kind: Any) -> bool:
    with suppress(ValueError):
        whole(content, kind)
        return True
    return False


def _sound_entries(content: object, kind: Any) -> object:
    """Leave out the bad entries of a table or a list. A journal is no list of separate entries."""
    if get_origin(kind) is dict and isinstance(content, dict):
        return {key: each for key, each in content.items() if _fits({key: each}, kind)}
    if get_origin(kind) is list and isinstance(content, list):
        (entry,) = get_args(kind)
        if entry is str or is_dataclass(entry):
            return [each for each in content if _fits(each, entry)]
    return content


def salvaged(content: dict[str, Any], kind: type[T]) -> T:
    """Return a dataclass without its bad entries. Raises ValueError if it cannot do without one."""
    assert is_dataclass(kind)
    kept: dict[str, Any] = {}
    for field in fields(kind):
        sound = _sound_entries(content.get(field.name), field.type)
        if _fits(sound, field.type):
            kept[field.name] = sound
        elif field.default is MISSING and (container := get_origin(field.type)) in (list, dict):
            kept[field.name] = container()
    if not any(kept.values()):
        raise ValueError("nothing in it is sound")
    return whole(kept, kind)
