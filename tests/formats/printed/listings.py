"""Making move lists, and judging them."""

import io

from game.formats import catalog
from game.formats.printed.reader import verify


def judged(level, content):
    data = content.encode() if isinstance(content, str) else content
    return verify(catalog.find(level).puzzle, io.BytesIO(data), keeps_moves=True)


TOWER = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)]


NAMES = {
    "A": "ABC",
    "a": "abc",
    "1": "123",
    "0": "012",
    "left": ("left", "middle", "right"),
    "LEFT": ("Left", "Center", "Right"),
    "roles": ("Source", "Auxiliary", "Destination"),
    "links": ("linken", "mittleren", "rechten"),
    "lewy": ("lewego", "środkowego", "prawego"),
}


SENTENCES = [
    ("Move disk {d} from {s} to {t}", "A a 1 0 left LEFT"),
    ("Move disk {d} from rod {s} to rod {t}.", "A a 1 0"),
    ("Move disk #{d} from peg {s} onto peg {t}", "A 1"),
    ("Move #{n}: {s} -> {t}", "A 1 0"),
    ("Step {n}: take the top disc from tower {s} and put it on tower {t}", ""),
    ("Step {n}: move the top disc from tower '{s}' to tower '{t}'", "A 1"),
    ("Move disk {d} from source {s} to destination {t}", "A 1"),
    ("moving disk from {s} to {t}", "A a left"),
    ("Move from the {s} peg to the {t} peg", "A left"),
    ("Move {s} to {t}", "A a 1 left"),
    ("Move 1 disk from {s} to {t}", "A 1"),
    ("Move {d} from {s} to {t}", "A 1"),
    ("Tower {s} --> Tower {t}", "A 1"),
    ("Peg {s} to Peg {t}", "A 1"),
    ("from Peg{s} to Peg{t}", "A 1"),
    ("Disk {d}: {s} => {t}", "A 1 0 left"),
    ("Disk {d} moved from {s} to {t}", "A"),
    ("disk {d}: {s}{t}", "A"),
    ("{s} → {t} (disk {d})", "A 1"),
    ("[{n}] {s}-{t}", ""),
    ("{n}. {s} {t}", "A 1 0"),
    ("({s}, {t})", "A 1 0"),
    ("{s},{t}", "A 1 0"),
    ("({d}, '{s}', '{t}')", "A"),
    ("move({s}, {t})", ""),
    ('{{"disk": {d}, "from": "{s}", "to": "{t}"}}', ""),
    ("from: {s}, to: {t}", "A 1"),
    ("Bewege Scheibe {d} von {s} nach {t}", "A 1"),
    ("Scheibe {d} vom {s} Stab zum {t} Stab", "links"),
    ("Bewege die {d}. Scheibe von {s} nach {t}", "A 1"),
    ("Move disk {d} from {s} to {t}", "roles"),
    ("Move {s}-{t} now", "A 1"),
    ("Nr: {n}, nimm Scheibe: {d} von Platz: {s} nach Platz: {t}", "A 1"),
    ("Eine Scheibe geht vom **Turm {s}** zum **Turm {t}**!", "A 1"),
    ("Move disk {d} from *{s}* to *{t}*", "A 1"),
    ("Scheibe {d} von {s} - Start nach {t} - Ziel", "A"),
    ("Move disk {d} from {s} (source) to {t} (target)", "A"),
    ("\x1b[1;32m{s}\x1b[0m -> \x1b[31m{t}\x1b[m", "A 1"),
    ("[{s}, {t}]", "1 0"),
    ("Disk {d} moved to {t} from {s}", "A 1"),
    ("Step {n}:\n{s} -> {t}", "A"),
    ("Zug {n}: von Turm {s} zu Turm {t}", "A 1"),
    ("Przenieś krążek {d} z {s} na {t}", "A 1"),
    ("Krążek nr {d} ze słupka {s} do słupka {t}", "A 1"),
    ("Przełóż z {s} słupka do {t}", "lewy"),
]


FORMS = [(form, kind) for form, kinds in SENTENCES for kind in kinds.split() or "A"]


def printed(form, kind, moves=TOWER):
    pegs = NAMES[kind]
    lines = (
        form.format(n=number, d=disk, s=pegs[source], t=pegs[target])
        for number, (disk, source, target) in enumerate(moves, 1)
    )
    return "\n".join(lines) + "\n"
