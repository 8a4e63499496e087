"""Whether a line plainly says that there is no way: one denial, close to a word for a way."""

import re

_DENIAL = re.compile(
    r"no|not|none|null|false|cannot|\w+n['’]t|unable|failed|kein\w*|nicht|nein|nie|brak"
)
_WAY = re.compile(
    r"(path|route|way|solution|exit|escape)s?|solve[dn]?|solvable|reach(ed|able)?|answer|result"
    r"|(aus|l\w+sungs)?weg|ausgang|pfad|l\w{1,2}sung|l\w{1,2}sbar|erreich\w+"
    r"|drog[ia]|tras[ya]|\w{1,2}cie\w{1,2}k[ia]|rozwi\w+|(wy|prze)j\w{1,2}cia"
)
_BOTH_IN_ONE = re.compile(
    r"impossible|un(solvable|reachable|l\w{1,2}sbar|erreichbar|m\w{1,2}glich)"
    r"|nie(rozwi\w{1,2}zyw|osi\w{1,2}g|mo\w{1,2}liw)\w+"
)
# A condition, a comparison or a count is no verdict.
_HEDGE = re.compile(
    r"\b(if|when|or|yet|here|other|more|shorter|better|faster|errors?|problems?|walls?|cells|dead"
    r"|impl\w+|zaimpl\w+|printed|shown|wenn|falls|oder|noch|hier|ander\w*|k\w{1,2}rzer\w*|je\w{1,2}li|lub|inn\w+|kr\w{1,2}tsz\w+)\b"
    r"|\?\s*$|[:=]\s*[0-9]"
)
_FOUND = {"found", "gefunden", "znaleziono"}
_NEAR = 4  # words


def says_no_way(line: str) -> bool:
    text = line.lower().replace("\ufffd", "x")  # This was a letter in some other encoding.
    if text.strip(" \t.!\"'") == "none":
        return True
    return any(map(_denies_a_way, re.split(r"[.!;,]\s", text)))


def says_found(line: str) -> bool:
    words = re.findall(r"\w+", line.lower())
    is_denied = any(map(_DENIAL.fullmatch, words))
    return any(map(_WAY.fullmatch, words)) and bool(_FOUND & set(words)) and not is_denied


def _denies_a_way(clause: str) -> bool:
    words = re.findall(r"[^\W_]+(?:['’]t)?", clause)
    denials = [at for at, word in enumerate(words) if _DENIAL.fullmatch(word)]
    outright = sum(bool(_BOTH_IN_ONE.fullmatch(word)) for word in words)
    if len(denials) + outright != 1 or _HEDGE.search(clause):
        return False
    return bool(outright) or any(
        _WAY.fullmatch(word) for word in words[max(0, denials[0] - _NEAR) : denials[0] + _NEAR + 1]
    )
