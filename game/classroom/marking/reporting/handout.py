"""What a class is given: a page to print, starters, worked examples, and the assignment's file."""

import htpy as h

from game import folders
from game.classroom import starters
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.reporting.pages import drawing, page
from game.formats.level import Level
from game.i18n import _, ngettext
from game.puzzles.paper import Paper

TOML_NAME = "assignment.toml"
_STARTERS = {".py": "solver.py", ".java": "Solver.java", ".cpp": "solver.cpp"}


def _solution(level: Level) -> list[str]:
    return [move for move, _state in level.puzzle.best_line(level.puzzle.start)]


def _output(level: Level) -> str:
    return "\n".join(_solution(level) or ["none"]) + "\n"


def files_of(assignment: Assignment) -> dict[str, bytes]:
    files = {"handout.html": handout(assignment), TOML_NAME: assignment.toml.encode()}
    for suffix, name in _STARTERS.items():
        if (starter := folders.ASSETS / "starters" / f"{assignment.puzzle}{suffix}").exists():
            files[f"starters/{name}"] = starter.read_bytes()
    if assignment.starter != starters.unfinished(assignment.puzzle)[1]:
        files["starters/solver.py"] = assignment.first_program.encode()
    for number, level in enumerate(assignment.examples, 1):
        files[f"examples/{number}-input.txt"] = f"{level.puzzle.as_text()}\n".encode()
        files[f"examples/{number}-output.txt"] = _output(level).encode()
    return files


def how_it_is_marked(assignment: Assignment) -> str:
    count = len(assignment.levels)
    values = {
        "levels": ngettext("{n} level", "{n} levels", count),
        "points": f"{assignment.points:g}",
        "seconds": f"{assignment.time_limit:g}",
        "megabytes": assignment.memory_limit,
        "moves": assignment.max_moves,
        "percent": f"{100 * assignment.partial_credit:g}",
        "unseen": len(assignment.unseen) or assignment.unseen_levels,
    }
    sentences = [
        _("The program is run on {levels}, for {points} points in all."),
        _("Each run may take {seconds} seconds of CPU time and {megabytes} MB of memory."),
    ]
    if assignment.unseen_marked and assignment.unseen_levels:
        sentences.append(_("Unseen levels of the same kind share those points too: {unseen} more."))
    if assignment.par_required:
        sentences.append(_("Only a solution with the fewest moves counts in full."))
    elif not assignment.max_moves:
        sentences.append(_("Any legal solution counts, however long."))
    if assignment.partial_credit and assignment.par_required:
        sentences.append(_("A longer one earns {percent}% of that."))
    if assignment.max_moves:
        sentences.append(_("The limit on moves is {moves}."))
    if assignment.partial_credit and assignment.max_moves and not assignment.par_required:
        sentences.append(_("A solution over the limit earns {percent}% of the points."))
    if assignment.recursion_required:
        sentences.append(_("The program must use recursion."))
    if any(level.puzzle.par is None for _name, level in assignment.levels):
        sentences.append(
            _(
                "Some levels have no solution. Saying so where there is one forfeits the points "
                "for all of those."
            )
        )
    return " ".join(sentences).format(**values)


def _example(number: int, level: Level) -> h.Node:
    paper = Paper()
    solution = _solution(level)
    level.puzzle.draw_attempt(paper, solution if level.puzzle.may_be_sealed else [], "")
    is_short = all(len(move) == 1 for move in solution)
    output = "".join(solution) if solution and is_short else _output(level)
    return h.div(".example")[
        h.div[_("Input {n}").format(n=number), h.pre[level.puzzle.as_text()]],
        h.div[_("Output {n}").format(n=number), h.pre[output]],
        h.div[drawing(paper)],
    ]


def handout(assignment: Assignment, link: str = "") -> bytes:
    """With a link, it is for a class that works in a browser."""
    puzzles = {level.puzzle.name: level.puzzle for _name, level in assignment.levels}.values()
    example = (*assignment.examples, assignment.levels[0][1])[0]
    examples = [_example(*pair) for pair in enumerate(assignment.examples, 1)]
    languages = _(
        "Write it in Python, Java, C, C++, JavaScript or Pascal, and hand in your source files. "
        "The folder starters has a beginning in three of those."
    )
    debugging = _(
        "Begin each line of debugging output with #, or print it to standard error. If you print "
        "more than one answer, the last one counts."
    )
    in_a_browser = _(
        "Open this link, and write your program in Python. Check tries it on every level. Hand in "
        "saves it as a file with your name in it, to give to your teacher."
    )
    commands = [
        h.p[_("Mark your program yourself before you hand it in:")],
        h.pre[f"backtrack grade starters/solver.py --assignment {TOML_NAME}"],
        h.p[_("Watch it at work, line by line:")],
        h.pre[f'backtrack play "{example.code}" --program starters/solver.py'],
    ]
    return page(
        assignment.title,
        h.p(".task")[assignment.task],
        [h.p[in_a_browser], h.pre[h.a(href=link)[link]]] if link else h.p[languages],
        h.h2[_("What your program reads")],
        h.p[_("It reads one level from standard input, as if it were typed.")],
        *(h.p[_(puzzle.input_format)] for puzzle in puzzles),
        h.h2[_("What it prints")],
        *(h.p[_(puzzle.output_format)] for puzzle in puzzles),
        h.p[debugging],
        *([h.h2[_("Worked examples")], *examples] if examples else []),
        h.h2[_("How it is marked")],
        h.p[how_it_is_marked(assignment)],
        "" if link else commands,
    )
