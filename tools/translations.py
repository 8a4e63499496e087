"""Bring the catalogues up to date with the source, and compile them.

python -m tools.translations          every language that has a catalogue
python -m tools.translations fr       the same, after starting a French one
"""

import io
import re
import sys
from itertools import chain
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from game import folders
from game.classroom.marking import assignment
from game.formats import catalog
from game.formats.ready_tasks import ASSIGNMENTS, EXERCISES
from game.i18n import LOCALE

_SOURCE = Path(folders.__file__).parent


def template() -> Catalog:
    """Every text that the game can show: those in the code, and the built-in levels' words."""
    texts = Catalog(project="backtrack-arcade")
    for path in sorted(_SOURCE.rglob("*.py")):
        place = [(path.relative_to(_SOURCE).as_posix(), 0)]
        found = extract.extract_from_file("python", path, comment_tags=["Translators:"])
        for _line, message, comments, _context in found:
            if "".join(message):
                texts.add(message, locations=place, auto_comments=comments)
    chapters = catalog.chapters()
    pairs = [(each.title, each.task, each.ending, each.lesson) for each in chapters]
    pairs += [(tale.words,) for each in chapters for tale in (each.opening, each.closing) if tale]
    pairs += [(level.title, level.idea) for level in catalog.campaign()]
    for task in map(assignment.ready, ASSIGNMENTS + EXERCISES):
        comments = re.findall("(?m)^ +# (.*)", task.starter)
        pairs.append((task.title, task.task, task.takeaway, *task.hints, *comments))
    for words in filter(None, chain(*pairs)):
        texts.add(words, locations=[("levels", 0)])
    return texts


def read(code: str) -> Catalog:
    with (LOCALE / f"{code}.po").open("rb") as file:
        return pofile.read_po(file)


def compiled(messages: Catalog) -> bytes:
    data = io.BytesIO()
    mofile.write_mo(data, messages)
    return data.getvalue()


def update(code: str) -> None:
    path = LOCALE / f"{code}.po"
    messages = (
        read(code) if path.exists() else Catalog(code, project="backtrack-arcade", fuzzy=False)
    )
    messages.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        pofile.write_po(file, messages, width=100, no_location=True, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(code)))
    for message in messages:
        if message.id and not (message.string and all(message.string)):
            print(f"{path.name}: not translated: {message.id!r}")


if __name__ == "__main__":
    for code in sorted({*sys.argv[1:], *(path.stem for path in LOCALE.glob("*.po"))}):
        update(code)
