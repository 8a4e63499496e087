"""What a program says in words, in English, German or Polish: "no way", or "here is the way"."""

import re

_DENIAL = re.compile(
    r"no|not|none|null|false|cannot|\w+n['’]t|unable|failed|kein\w*|nicht|nein|nie|brak"
)
_WAY = re.compile(
    r"(path|route|way|solution|exit|escape)s?|solve[dn]?|solvable|reach(ed|able)?|answer|result"
    r"|(aus|l\w+sungs)?weg|ausgang|pfad|l\w{1,2}sung|l\w{1,2}sbar|erreich\w+"
    r"|drog[ia]|tras[ya]|\w{1,2}cie\w{1,2}k[ia]|rozwi\w+|(wy|prze)j\w{1,2}cia"
    r"|doj\w{2,4}|dotrze\w"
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
# A message about the program's input, or about the program, says nothing about the puzzle.
_ERROR = re.compile(
    r"error|exception|traceback|usage|invalid|missing|required|expected|defined|recogni[sz]ed"
    r"|\bfiles?\b|director(y|ies)|\barg(ument)?s?\b|\w\.(txt|csv|py|in)\b"
    r"|\b(given|provided|specified|supplied|entered|passed|set)\b(?! (maze|grid|board|start|input))"
    r"|recursion|limit|timeout|timed out|gave up|giving up"
    r"|(?<!no )\b(read|open|load|pars)(e|ed|ing)?\b"
    r"|fehle?[rt]|datei|(ange|einge|ber)geben|ung\w{1,2}ltig"
    r"|\bb[łlx]{1,2}[ąax]d|plik|podan[oa]\b|nieprawid"
)
# The handouts say it so, and each of those phrases counts.
_HANDOUTS_WORDS = re.compile(
    r"can(not| not|['’]t) be swapped|nicht (ver|ge)?tausch|nie da si\w{1,2}( \w+)? zamieni"
    r"|^\W*((it |this )?can(not| not|['’]t) be done|there is none"
    r"|(es |das )?geht nicht|es gibt keinen"
    r"|(tego |to )?(nie da si\w{1,2}|si\w{1,2} nie da)|jej nie ma|nie ma jej)\W*$"
)
# Each of these is a whole answer.
_ONE_WORD = {"none", "no", "nein", "nie", "brak", "keiner", "keine", "-1", "false", "null"}
_EMPTY_RESULTS = {"None", "False", "false", "null"}
_POLISH_ANSWER = r"droga|trasa|\w{1,2}cie\w{1,2}ka|rozwi\w{1,2}zanie|odpowied\w|wynik"
_AN_ANSWER = (
    r"path|route|way|solution|answer|result|(l\w+sungs)?weg|pfad|l\w{1,2}sung|antwort|ergebnis"
    rf"|{_POLISH_ANSWER}"
)
_ITS_MOVES = r"moves|steps|directions|z\w{1,2}ge|schritte|ruchy|kroki"
_ANSWER = re.compile(rf"\b({_AN_ANSWER})\b|\b({_ITS_MOVES})\W*$")
_INTRODUCTIONS = (
    rf"\b({_AN_ANSWER}|{_ITS_MOVES})\b[^:=]{{0,40}}?\b(is|are|was|ist|sind|lautet|jest)\s",
    rf"\b({_POLISH_ANSWER}) to\s",
    rf"\b({_AN_ANSWER})( found)?\s",
)
_AFTERWORD = re.compile(r"[\s.!)\]'\"]*|[\s,;.(]++[^\W\d]{0,12} ?[0-9]+ [^\W\d]+[\s.!)]*")
_SUMMING_UP = re.compile(
    r"\b(total|done|finished|solved|completed?|moves|steps|length|time|seconds"
    r"|insgesamt|gesamt|fertig|gel\w{1,2}st|z\w{1,2}gen?|schritten?|l\w{1,2}nge"
    r"|razem|gotowe|koniec|ruch(y|\w{1,2}w)|krok(i|\w{1,2}w))\b"
)
_UNFINISHED = re.compile(r"so far|current|partial|try|search|look|bisher|aktu|such|dotych|szuka")
_COUNTER = re.compile(r"(?i)\W*+(step|move|zug|schritt|ruch|krok) ?#?[0-9]+\W*+")
_REFUSAL = re.compile(r"\b(error|illegal|invalid|todo|cannot|can['’]t|not|nicht|fehler|nie|błąd)\b")
_FOUND = {"found", "gefunden", "znaleziono"}
_NEAR = 4  # words
_LONGEST_INTRODUCTION = 200  # characters


def _plain(line: str) -> str:
    return line.lower().replace("\ufffd", "x")  # This was a letter in some other encoding.


def says_no_way(line: str, *, may_follow_a_prompt: bool = False) -> bool:
    """It has one denial close to a word for a way, and is no error message."""
    text = _plain(line)
    if text.strip(" \t.!\"'") in _ONE_WORD:
        return True
    if _HANDOUTS_WORDS.search(text) and not (_HEDGE.search(text) or _ERROR.search(text)):
        return True
    label, last_word = re.split(r"(?<=[:?=])(?=[^:?=]*$)", f":{text}")
    if last_word.strip(" \t.!") in _ONE_WORD and not _ERROR.search(label):
        is_a_prompt = may_follow_a_prompt and last_word.strip() in ("none", "no", "-1")
        if is_a_prompt or _ANSWER.search(label):
            return True
    return any(map(_denies_a_way, re.split(r"[.!;,]\s", text))) and not _ERROR.search(text)


def is_a_counter(line: str) -> bool:
    """Return whether a line only numbers the move below it."""
    return bool(_COUNTER.fullmatch(line))


def is_a_refusal(words: str) -> bool:
    """Return whether the move that some words end in is one that was not made."""
    return bool(_REFUSAL.search(_plain(words)))


def is_an_empty_result(line: str) -> bool:
    return line.strip() in _EMPTY_RESULTS


def names_an_answer(label: str) -> bool:
    """Return whether the moves after some words are meant as the whole answer."""
    text = _plain(label)
    is_a_count = re.search(r"[:=]\s*[0-9]+\s*$", text)
    return bool(_ANSWER.search(text)) and not (is_a_count or _UNFINISHED.search(text))


def introductions(line: str) -> list[int]:
    """Return where an answer could begin in a sentence, as after "The path is"."""
    found = (re.search(each, line[:_LONGEST_INTRODUCTION], re.I) for each in _INTRODUCTIONS)
    return [each.end() for each in found if each]


def is_an_afterword(words: str) -> bool:
    """Return whether what follows an answer in its sentence is at most its length."""
    return bool(_AFTERWORD.fullmatch(words))


def sums_up(line: str) -> bool:
    """Return whether a line is such as a program ends with, like "Total moves: 7" or "Done"."""
    return bool(_SUMMING_UP.search(_plain(line)))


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
