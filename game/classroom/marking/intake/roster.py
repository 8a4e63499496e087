"""The grade sheet that Moodle or Canvas exports: who is in the class, and where their marks go."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from game.classroom.marking.intake.hand_ins import HandIn
from game.formats.inputs import BadInput, opened
from game.i18n import _
from game.user_text import decoded, encoding_of, quoted

LARGEST_ROSTER = 10 * 2**20  # bytes
# Headings as Moodle writes them in English, German and Polish, and as Canvas does.
_NAME = r"student|(full )?name|vollständiger name|imię i nazwisko|pełna nazwa"
_NAME_PARTS = r"first name|last name|surname|vorname|nachname|imię|nazwisko"
_ID = r"id|identifier|identyfikator"
_LOGIN = r"e-?mail.*|adres e-mail|username|sis (user|login) id|id number|id-nummer|numer id"
_GRADE = r"grade|bewertung|ocena"
_MOST = r"maximum grade|bestwertung|maksymalna ocena|ocena maksymalna"
_AN_ASSIGNMENT = r".* \([0-9]+\)|(assignment|aufgabe|zadanie): .*"
_CANVAS_MOST = "points possible"  # This is the name of a row.
_CANVAS_TEST_STUDENT = "student, test"


def _letters(name: str) -> str:
    """Canvas puts a name into a file's name without accents, spaces or commas."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    return "".join(filter(str.isalnum, plain))


def _number(text: str) -> float | None:
    return float(text.replace(",", ".")) if re.fullmatch(r"[0-9]+([.,][0-9]+)?", text) else None


class Roster:
    """All that it does not fill in goes back byte for byte."""

    def __init__(self, path: Path, column: str | None, title: str) -> None:
        """Raises BadInput."""
        self._source = str(path)
        with opened(path) as file:
            data = file.read(LARGEST_ROSTER + 1)
        if len(data) > LARGEST_ROSTER or data.startswith(b"PK"):
            raise BadInput(
                self._source, "must be a CSV file of up to 10 MB; export the sheet as one"
            )
        self._encoding = encoding_of(data)
        try:
            text = decoded(data, "surrogateescape")
            self._delimiter = max(",;\t", key=text.partition("\n")[0].count)
            self._rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self._delimiter))
        except (csv.Error, UnicodeError) as error:
            raise BadInput(self._source, f"is not CSV that can be read ({error})") from None
        self._headings = [each.strip() for each in next(iter(self._rows), [])]
        self._names = self._columns(_NAME_PARTS)
        if len(self._names) < 2:
            self._names = self._columns(_NAME)[:1]
        if not self._names:
            raise BadInput(self._source, "has no column of names, such as Student or Full name")
        self._grade = self._grade_column(column, title)
        self._row_of: dict[Path, list[str]] = {}  # By a hand-in's folder.

    def _columns(self, pattern: str) -> list[int]:
        return [at for at, each in enumerate(self._headings) if re.fullmatch(pattern, each.lower())]

    def _grade_column(self, wanted: str | None, title: str) -> int:
        choices = self._columns(_GRADE) or self._columns(_AN_ASSIGNMENT)
        if wanted is not None:
            exact = re.escape(wanted.strip().lower())
            found = self._columns(exact) or self._columns(f".*{exact}.*")
        else:
            found = [at for at in choices if title.lower() in self._headings[at].lower()] or choices
        if len(found) != 1:
            names = ", ".join(quoted(self._headings[at]) for at in choices or self._columns(".+"))
            problem = f"say which one column takes the marks, with --roster-column: {names}"
            raise BadInput(self._source, problem)
        return found[0]

    @staticmethod
    def _cells(row: list[str], columns: Sequence[int]) -> list[str]:
        return [row[at].strip() for at in columns if at < len(row)]

    def _name(self, row: list[str]) -> str:
        return " ".join(self._cells(row, self._names)).strip()

    def _id(self, row: list[str]) -> str:
        """Moodle writes "Participant 12"."""
        return "".join(re.findall("[0-9]+$", "".join(self._cells(row, self._columns(_ID)[:1]))))

    def _spellings(self, row: list[str]) -> set[str]:
        name = self._name(row)
        words = name.split(",") if "," in name else name.split()
        turned = ("".join(words[at:] + words[:at]) for at in range(len(words)))
        logins = (each.partition("@")[0] for each in self._cells(row, self._columns(_LOGIN)))
        return set(map(_letters, (*turned, *logins))) - {""}

    def joined(self, hand_ins: Sequence[HandIn], scratch: Path) -> list[HandIn]:
        """Return the hand-ins under their names here, and an empty one for everybody else."""
        nobody = "", _CANVAS_MOST, _CANVAS_TEST_STUDENT
        free = [row for row in self._rows[1:] if self._name(row).lower() not in nobody]
        clues = [(row, self._id(row), self._spellings(row)) for row in free]
        strangers = []
        for hand_in in sorted(hand_ins, key=lambda each: not each.id):
            by_id = [row for row, row_id, _names in clues if hand_in.id and row_id == hand_in.id]
            spelt = _letters(hand_in.student)
            found = by_id or [
                row
                for row, row_id, names in clues
                if spelt in names and not (row_id and hand_in.id)
            ]
            if len(found) == 1 and any(row is found[0] for row in free):
                free = [row for row in free if row is not found[0]]
                self._claim(hand_in, found[0])
            else:
                strangers.append(hand_in)
                hand_in.doubts.append(
                    _("No one row of the roster is theirs, so none has this mark.")
                )
        absent = [self._absent(row, scratch / f"absent-{at}") for at, row in enumerate(free)]
        for each in absent if strangers else ():
            each.problem = _("Nothing was found, but one of the unmatched hand-ins may be theirs.")
        return [*hand_ins, *absent]

    def _claim(self, hand_in: HandIn, row: list[str]) -> None:
        self._row_of[hand_in.folder] = row
        name = self._name(row)
        if name.isprintable() or not hand_in.student:  # The sheet's encoding may spoil a letter.
            hand_in.student = name
        hand_in.id = hand_in.id or self._id(row)

    def _absent(self, row: list[str], folder: Path) -> HandIn:
        folder.mkdir()
        hand_in = HandIn("", "", folder)
        self._claim(hand_in, row)
        return hand_in

    def _most(self, row: list[str]) -> float | None:
        shared = (each for each in self._rows if self._name(each).lower() == _CANVAS_MOST)
        cells = self._cells(row, self._columns(_MOST)) or self._cells(
            next(shared, []), [self._grade]
        )
        return _number(cells[0]) if cells else None

    def filled(self, earned: Sequence[tuple[HandIn, float]], out_of: float) -> bytes:
        """Points are scaled to the sheet's own maximum, if it states one."""
        has_commas = any(re.fullmatch("[0-9]+,[0-9]+", cell) for row in self._rows for cell in row)
        for hand_in, points in earned:
            if (row := self._row_of.get(hand_in.folder)) is not None:
                row += [""] * (self._grade + 1 - len(row))
                # Somebody who handed in nothing may have been excused, or marked by hand.
                if hand_in.name or row[self._grade].strip() in ("", "-"):
                    grade = f"{points * (self._most(row) or out_of) / out_of:.2f}"
                    row[self._grade] = grade.replace(".", ",") if has_commas else grade
        text = io.StringIO(newline="")
        csv.writer(text, delimiter=self._delimiter).writerows(self._rows)
        return text.getvalue().encode(self._encoding, "surrogateescape")
