"""Telling whether a process has ended."""

import time
from pathlib import Path


def ends(process):
    """A child that nobody has waited for yet lingers as a zombie."""
    status = Path(f"/proc/{process}/stat")
    for _try in range(200):
        try:
            if status.read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.05)
    return False
