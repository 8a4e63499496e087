"""A verdict on a move list, in words."""

from game.formats.printed.answer import Verdict
from game.i18n import _, ngettext
from game.user_text import printable


def _moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def in_words(verdict: Verdict, par: int | None) -> str:
    values = {"moves": _moves(verdict.length), "par": par, "over": verdict.length - (par or 0)}
    if fault := verdict.fault:
        if verdict.unreadable:
            return printable(_("Unreadable: line {line}: {reason}").format(**fault._asdict()))
        words = _("Illegal: line {line}: {move}: {reason} ({moves} before it)")
        return f"{words.format(**fault._asdict(), **values)} {verdict.remark}".strip()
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
