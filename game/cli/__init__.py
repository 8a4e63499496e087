"""The command line: arguments, the text commands, and opening the window."""

import gc
import sys
from collections.abc import Sequence

from game import system


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if len(arguments) > 1 and arguments[0] == system.RUN_PYTHON:
        from game.cli.run_python import run_python

        return run_python(arguments[1:])
    gc.disable()  # Modules live for good, so looking for garbage among them only slows the start.
    from game.cli.perform import perform

    gc.freeze()
    gc.enable()
    return perform(arguments)
