"""A verdict on a move list, in words."""

from game.formats.printed.answer import BadMove, Verdict
from game.i18n import _, ngettext
from game.user_text import printable, quoted


def _moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def in_words(verdict: Verdict, par: int | None, *, is_output: bool = True) -> str:
    """A program has lines of code too, so those that it prints are called output lines."""
    values = {"moves": _moves(verdict.length), "par": par, "over": verdict.length - (par or 0)}
    if fault := verdict.fault:
        place = _("output line {line}") if is_output else _("line {line}")
        values |= {**fault._asdict(), "place": place.format(line=fault.line)}
        if verdict.unreadable:
            return printable(_("Unreadable: {place}: {reason}").format(**values))
        words = _("Illegal: {place}: {move}: {reason} ({moves} before it)")
        return f"{words.format(**values)} {verdict.remark}".strip()
    if verdict.says_none and par is None:
        words = _("Right: this level has no solution.")
    elif verdict.says_none:
        words = _("Wrong: the list says that there is no solution, but par is {par}.")
    elif par is None:
        words = _("Legal but unfinished after {moves}. This level has no solution.")
    elif not verdict.solved:
        words = _("Legal but unfinished after {moves}. Par is {par}.")
    elif verdict.length > par:
        words = _("Solved in {moves}: {over} over par, which is {par}.")
    else:
        words = _("Solved in {moves}: par.")
    taken_back = _("{moves} taken back.").format(moves=_moves(verdict.taken_back))
    sentences = words.format(**values), taken_back if verdict.taken_back else "", verdict.remark
    return " ".join(filter(None, sentences))


def why_unreadable(fault: BadMove, example: str) -> str:
    words = _('It prints {text}, and a move looks like {example}. Print "#" before anything else.')
    return words.format(text=quoted(fault.move), example=example)
