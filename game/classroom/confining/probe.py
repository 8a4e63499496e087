"""Tries what confinement must refuse, and prints what worked: probe.py FILE TCP-PORT UDP-PORT

The file and the two loopback servers are made for this trial. This runs in another process, so it
imports nothing of the game's.
"""

import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def main(file: Path, tcp_port: int, udp_port: int) -> None:
    def send(kind: int, port: int) -> None:
        with socket.socket(type=kind) as line:
            line.connect(("127.0.0.1", port))
            line.send(b"?")

    def change_rights() -> None:
        file.chmod(0o444)
        if file.stat().st_mode & 0o200:
            raise PermissionError

    attempts: dict[str, Callable[[], object]] = {
        "start": lambda: Path("own").write_text("It may do this."),
        "read other files": file.read_text,
        "write other files": lambda: file.write_text("?"),
        "empty other files": lambda: os.truncate(file, 0),
        "change who may use other files": change_rights,
        "connect by TCP": lambda: send(socket.SOCK_STREAM, tcp_port),
        "send by UDP": lambda: send(socket.SOCK_DGRAM, udp_port),
    }
    if os.name == "posix":  # Signal 0 only asks whether a signal would be allowed.
        attempts["signal other programs"] = lambda: os.kill(os.getppid(), 0)
    for name, attempt in attempts.items():
        with suppress(OSError):
            attempt()
            print(name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
