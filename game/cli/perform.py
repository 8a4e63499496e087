"""Performing one command, and turning whatever stops it into an exit code."""

import io
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from game import system
from game.cli import commands, console
from game.cli.arguments import TEXT_COMMANDS, parse
from game.formats.inputs import BadInput

INTERRUPTED = 130


def perform(arguments: Sequence[str]) -> int:
    console.attach()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A title may be in any script.
    try:
        try:
            args = parse(arguments)
            code: int = resolve_name(f"game.cli.{args.perform}")(args)
        finally:
            console.write(sys.stdout, "")
    except BadInput as error:
        text_command = bool(arguments) and arguments[0] in TEXT_COMMANDS
        console.report(str(error), may_pop_up=not text_command)
        return commands.BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        console.silence(sys.stdout)
        if system.is_closed_pipe(error):
            return commands.DONE  # Only a solution is streamed, as in `backtrack solve ... | head`.
        console.complain(f"cannot write the answer: {error.strerror}")
        return console.CANNOT_RUN
    return code
