"""Translation. Text is looked up when it is shown, so a new language takes effect at once."""

import gettext
import io
import os
from collections.abc import Iterable, Mapping

from game import folders

LOCALE = folders.ASSETS / "locale"
LANGUAGES = {"en": "English", "de": "Deutsch", "pl": "Polski"}

_catalogue = gettext.NullTranslations()
_language = "en"
_other_wording: Mapping[str, str] = {}


def reword(wording: Mapping[str, str]) -> None:
    """From now on, show other messages in place of some."""
    global _other_wording
    _other_wording = wording


def use_language(code: str) -> None:
    global _catalogue, _language
    _language = code
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.GNUTranslations(io.BytesIO(folders.read(LOCALE / f"{code}.mo")))


def language() -> str:
    return _language


def language_of(tag: str) -> str:
    """Return `de` for `de_AT.UTF-8` or `DE-at`."""
    return tag.lower().replace("-", "_").partition("_")[0].partition(".")[0]


def system_language(desktop_preferences: Iterable[str]) -> str:
    """The first language we have, by gettext's variables or else by the desktop's list."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, variables), None)
    wanted = map(language_of, chosen.split(":") if chosen else desktop_preferences)
    return next((code for code in wanted if code in LANGUAGES), "en")


def _(message: str) -> str:
    return _catalogue.gettext(_other_wording.get(message, message)) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the right plural form, with `{n}` filled in."""
    return _catalogue.ngettext(singular, plural, count).replace("{n}", number(count))


def N_(message: str) -> str:
    """Mark a constant for the catalogues; `_` translates it later."""
    return message


def number(value: int) -> str:
    # Translators: the mark between groups of three digits, as in 1,000.
    return f"{value:,}".replace(",", _(","))


def short_number(value: int) -> str:
    """A number that fits a narrow column, even if it is 2^64."""
    if value < 10**8:
        return number(value)
    digits, power = f"{value:.1e}".split("e+")
    raised = str(int(power)).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    # Translators: the decimal mark, as in 1.5.
    return digits.replace(".", _(".")) + f"×10{raised}"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
