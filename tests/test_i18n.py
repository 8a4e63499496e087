import ast
import re
from pathlib import Path

import pytest

import game
from game import i18n
from tools import translations

OTHERS = [code for code in i18n.LANGUAGES if code != "en"]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def shape(text):
    """What a translation must keep: its placeholders, and the indents of its lines."""
    indents = [len(line) - len(line.lstrip(" ")) for line in text.split("\n")]
    return set(re.findall(r"{\w*}", text)), indents


@pytest.mark.parametrize("code", OTHERS)
def test_nothing_is_missing_or_stale(code):
    messages = [message for message in translations.read(code) if message.id]
    assert {each.id for each in messages} == {
        each.id for each in translations.template() if each.id
    }
    for message in messages:
        assert not message.fuzzy
        for form in forms(message.string):
            assert form, message.id
            assert shape(form) == shape(forms(message.id)[0]), message.id


@pytest.mark.parametrize("code", OTHERS)
def test_the_compiled_catalogue_is_current(code):
    i18n.use_language(code)
    for message in translations.read(code):
        if message.pluralizable:
            assert i18n.ngettext(*message.id, 1) == message.string[0].replace("{n}", "1")
            assert i18n.ngettext(*message.id, 5) == message.string[-1].replace("{n}", "5")
        elif message.id:
            assert i18n._(message.id) == message.string


def test_polish_plurals_and_german_numbers():
    i18n.use_language("pl")
    disks = [i18n.ngettext("{n} disk", "{n} disks", n) for n in (1, 2, 5, 12, 22)]
    assert disks == ["1 krążek", "2 krążki", "5 krążków", "12 krążków", "22 krążki"]
    i18n.use_language("de")
    assert (i18n.number(12345), i18n.short_number(2**64)) == ("12.345", "1,8×10¹⁹")


def test_no_text_hides_from_the_catalogues_in_an_f_string():
    for path in Path(game.__file__).parent.rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        for text in (ast.unparse(node) for node in nodes if isinstance(node, ast.JoinedStr)):
            assert not re.search(r"\b(_|ngettext)\((?!\?)", text), path
