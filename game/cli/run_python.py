"""The executable as Python, for a computer that has none: backtrack --run-python FILE [WORD...]"""

import io
import site
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType


def run_python(arguments: Sequence[str]) -> int:
    path = Path(arguments[0])
    sys.argv = list(arguments)
    sys.path.insert(0, str(path.parent))
    sys.dont_write_bytecode = True
    site.setquit()  # Gives `exit` and `quit`.
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = str(path)
    try:
        # The executable itself is optimised, but a student's `assert` must work.
        exec(compile(path.read_bytes(), path, "exec", optimize=0), vars(main))
    except Exception:
        traceback.print_exc()
        return 1
    return 0
