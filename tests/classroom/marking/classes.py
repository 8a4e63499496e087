"""Laying out a class's hand-ins, and reading what marking writes."""

import zipfile
from pathlib import Path
from xml.etree import ElementTree

RIGHT = "print('A-C')"


def lay_out(files):
    for name, text in files.items():
        path = Path("class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return Path(path)


def verdicts(rows):
    return {student: row["verdict"] for student, row in rows.items()}


def gradebook(path):
    """Return its rows by their headings, read with nothing of the library that wrote it."""
    with zipfile.ZipFile(path) as book:
        strings, sheet = (
            ElementTree.fromstring(book.read(f"xl/{name}.xml"))
            for name in ("sharedStrings", "worksheets/sheet1")
        )
    texts = ["".join(each.itertext()) for each in strings]
    assert sheet.find(".//{*}f") is None  # That would be a formula.

    def value(cell):
        return texts[int(cell[0].text)] if cell.get("t") == "s" else float(cell[0].text)

    headings, *rows = (
        {cell.get("r").rstrip("0123456789"): value(cell) for cell in row}
        for row in sheet.iterfind(".//{*}row")
    )
    return [{heading: row.get(column) for column, heading in headings.items()} for row in rows]
