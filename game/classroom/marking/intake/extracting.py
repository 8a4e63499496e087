"""Code that is not in a source file: in a notebook, in online text, or under the wrong ending."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path

from game.classroom import sources

# The first that matches decides.
_LOOKS = {
    ".cpp": r"#\s*include\s*<(iostream|bits/|vector|string>|c(stdio|stdlib))",
    ".c": r"#\s*include\s*[<\"]",
    ".java": r"\bstatic\s+void\s+main\s*\(",
    ".pas": r"(?is)\bbegin\b.*\bwrite(ln)?\s*\(.*\bend\s*\.",
    ".js": r"\bconsole\.log\s*\(|process\.stdout\.write",
    ".py": r"(?m)^[^#\n]*\b(print|stdout\.write)\s*\(",
}
_ONLINE_TEXT = re.compile(r"(online)?text\.html", re.IGNORECASE)
_FOR_JUPYTER = re.compile(r"(?m)^([ \t]*)(?=[%!][%A-Za-z])")
_BLOCKS = "p", "div", "pre", "li", "tr", "h1", "h2", "h3"
_WORD_PROCESSED = str.maketrans("\xa0“”„‘’", ' """\'\'')


class _PageText(HTMLParser):
    """Collects a page's text, with a line for each paragraph."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._open: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "br":
            self.text += "\n"
        elif tag in ("title", "style", "script", *_BLOCKS):
            self._open.append(tag)
            self._end_line()

    def handle_endtag(self, tag: str) -> None:
        if tag in self._open:
            self._open.remove(tag)
            self._end_line()

    def _end_line(self) -> None:
        if self.text and not self.text.endswith("\n"):
            self.text += "\n"

    def handle_data(self, data: str) -> None:
        is_heading = {"title", "style", "script", "h1"} & set(self._open)  # Canvas adds one.
        if "pre" not in self._open:
            data = re.sub(r"^[ \t]*[\r\n][ \t\r\n]*|[\r\n][ \t\r\n]*$", "", data)
        self.text += "" if is_heading else data


def _text_of_page(path: Path) -> str:
    page = _PageText()
    page.feed(sources.read(path))
    page.close()
    return page.text.translate(_WORD_PROCESSED)


def _code_of_notebook(path: Path) -> str:
    """Return its code cells in order. Pictures among its outputs may make it large."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        notebook = json.loads(path.read_bytes())
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        cells = [
            "".join(each["source"]) for each in notebook["cells"] if each["cell_type"] == "code"
        ]
        if language.lower() == "python":
            return _FOR_JUPYTER.sub(r"\1pass  # ", "\n".join(cells)) + "\n"
    return ""


def _suffix_for(text: str) -> str:
    looks = (suffix for suffix, look in _LOOKS.items() if re.search(look, text[:100_000]))
    return "" if "\0" in text else next(looks, "")


def extract(files: Sequence[Path]) -> dict[Path, Path]:
    """Write source files beside those that hide code. Return each, with the one that it came from.

    Text is only looked at if there is no other code, as it may be notes that quote some.
    """
    made: dict[Path, Path] = {}

    def write(origin: Path, suffix: str, text: str) -> None:
        if text.strip() and suffix and not (path := origin.with_suffix(suffix)).exists():
            path.write_bytes(text.encode(errors="replace"))
            made[path] = origin

    for path in files:
        if path.suffix.lower() == ".ipynb":
            write(path, ".py", _code_of_notebook(path))
    code = (sources.read(each) for each in files if sources.language_of(each))
    if made or not all(map(sources.is_a_starter, code)):
        return made
    for path in files:
        if _ONLINE_TEXT.fullmatch(path.name):
            text = _text_of_page(path)
            write(path, _suffix_for(text) or ".txt" * (len(files) == 1), text)
        elif path.suffix.lower() in ("", ".txt"):
            text = sources.read(path)
            write(path, _suffix_for(text), text)
    return made
