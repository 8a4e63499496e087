"""Whether confinement holds on this computer. No system is trusted unseen."""

import socket
from functools import cache
from pathlib import Path
from subprocess import SubprocessError

from game.classroom import tools
from game.classroom.computer import scratch_folder
from game.classroom.confining.confinement import CannotConfine
from game.classroom.limits import Limits
from game.classroom.running import run, wait_for
from game.user_text import decoded

_PROBE = Path(__file__).with_name("probe.py")


def what_a_program_can_do(*, is_confined: bool) -> list[str]:
    """Raises CannotConfine, OSError or SubprocessError."""
    with (
        scratch_folder() as own,
        scratch_folder() as other,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        (other / "file").write_text("This is not the program's.")
        ports = (str(each.getsockname()[1]) for each in (tcp, udp))
        command = tools.own_python().with_script(_PROBE, str(other / "file"), *ports)
        end = wait_for(run(command, own, b"", Limits(10, is_confined)))
    return decoded(end.output).splitlines()


@cache
def why_unconfined() -> str:
    """Return "" if confinement holds."""
    try:
        done = what_a_program_can_do(is_confined=True)
    except (CannotConfine, OSError, SubprocessError) as error:
        return str(error) or type(error).__name__
    if "start" not in done:
        return "a confined program does not start"
    done.remove("start")
    return f"a program could still {', '.join(done)}" if done else ""
