"""Programs in each language."""

import json
import shutil
import sys

import pytest

from tests.classroom.marking.classes import RIGHT, lay_out, verdicts

JAVA = """package school;
public class Main {
    public static void main(String[] words) {
        System.out.println(new String[] {Peg.MOVE}[INDEX]); // Grüße
    }
}"""
C = """#include <stdio.h>
#include "peg.h"
void main() {
    volatile char *nowhere = 0;
    if (CRASHES) *nowhere = 1;
    fprintf(stderr, "working");
    printf("%s\\n", move());
}"""


@pytest.mark.thorough
@pytest.mark.skipif(not all(map(shutil.which, ("javac", "gcc", "g++", "node"))), reason="compilers")
def test_the_other_languages(grade_class):
    peg = {"peg.h": "char *move();", "peg.c": 'char *move() { return "A-C"; }'}
    pegs = 'package school; class Peg { static String MOVE = "A-C"; }'
    files = {
        "cpp.cpp": '#include <iostream>\nint main() { std::cout << "A-C"; }',
        "js.js": "console.log('A-C')",
        "js-crash.js": "\nnull.move",
        "uncompiled.c": "int main() {\n  return 0\n}",
    }
    for suffix, number in ("", "0"), ("-crash", "1"):
        files[f"java{suffix}/homework 3.java"] = JAVA.replace("INDEX", number).encode("cp1252")
        files[f"java{suffix}/Peg.java"] = pegs
        files |= {f"c{suffix}/{name}": text for name, text in peg.items()}
        files[f"c{suffix}/towers.c"] = C.replace("CRASHES", number)
    lay_out(files)
    rows = grade_class("class", "hanoi-1", "--timeout", "30")
    assert [name for name, row in rows.items() if row["passed"]] == ["c", "cpp", "java", "js"]
    assert "exit status" in rows["c"]["detail"]
    assert "towers.c, line of code 5: Segmentation" in rows["c-crash"]["detail"]
    assert "homework 3.java, line of code 4: ArrayIndexOutOf" in rows["java-crash"]["detail"]
    assert "js-crash.js, line of code 2: TypeError" in rows["js-crash"]["detail"]
    assert "uncompiled.c:2" in rows["uncompiled"]["detail"]


def test_a_missing_compiler_is_said_once_and_python_need_not_be_on_path(backtrack, monkeypatch):
    lay_out({"a.java": JAVA, "b.java": JAVA, "c.py": RIGHT})
    monkeypatch.setenv("PATH", "")
    _code, out, errors = backtrack("grade", "--class", "class", "--level", "hanoi-1", "--json")
    assert [row["passed"] for row in json.loads(out)] == [None, None, True]
    assert errors.count("no javac") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="the stub is a shell script")
def test_a_python_that_only_prints_a_message_is_passed_over(grade_class, monkeypatch, tmp_path):
    (tmp_path / "python3").write_text("#!/bin/sh\necho Python was not found; exit 49")
    (tmp_path / "python3").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    lay_out({"ada.py": f"#!/usr/bin/python2\n{RIGHT}"})
    assert grade_class()["ada"]["passed"]


TOWERS_IN_PASCAL = """program Towers;
{ It prints the pegs as columns, and no moves. }
var pegs: array[1..3, 1..12] of integer; tops: array[1..3] of integer; n, i: integer;
procedure Show;
var row: integer;
begin
  for row := n downto 1 do writeln(pegs[1, row]:3, pegs[2, row]:3, pegs[3, row]:3);
  writeln
end;
procedure Carry(disks, a, b, c: integer);
begin
  if disks = 0 then exit;
  Carry(disks - 1, a, c, b);
  inc(tops[b]); pegs[b, tops[b]] := disks; pegs[a, tops[a]] := 0; dec(tops[a]);
  Show;
  Carry(disks - 1, c, b, a)
end;
begin
  readln(n);
  for i := 1 to n do pegs[1, i] := n + 1 - i;
  tops[1] := n;
  Show;
  Carry(n, 1, 3, 2);
  readln
end.
"""


@pytest.mark.skipif(not shutil.which("fpc"), reason="there is no compiler")
def test_pascal(grade_class):
    unit = "unit Pegs; interface const Move = 'A-C'; implementation end."
    lay_out(
        {
            "original.pas": TOWERS_IN_PASCAL,
            "unit/go.dpr": "{$APPTYPE CONSOLE} uses SysUtils, Pegs; begin WriteLn(Move) end.",
            "unit/pegs.pas": unit,
            "crash.pas": "var p: ^integer;\nbegin\n  p := nil; p^ := 1\nend.",
            "lacking.pas": "uses Vcl; begin end.",
            "uncompiled.pas": "begin\n  x := 1\nend.",
        }
    )
    rows = grade_class()
    assert verdicts(rows) == {
        "crash": "crashed",
        "lacking": "unmarked",
        "original": "par",
        "uncompiled": "uncompiled",
        "unit": "par",
    }
    assert "crash.pas, line of code 3" in rows["crash"]["detail"]


@pytest.mark.thorough
@pytest.mark.skipif(not all(map(shutil.which, ("javac", "gcc", "node"))), reason="compilers")
def test_a_missing_header_or_package_is_unmarked(grade_class):
    lay_out(
        {
            "conio.c": "#include <conio.h>\nint main() { return 0; }",
            "javafx.java": "import javafx.stage.Stage;\n"
            "class A { public static void main(String[] a) {} }",
            "prompt-sync.js": "require('prompt-sync')",
        }
    )
    for name, row in grade_class().items():
        assert (row["passed"], name in row["look_at_this"]) == (None, True)
