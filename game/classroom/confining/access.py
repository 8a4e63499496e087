"""What a confined program may touch."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

# A tool may be installed straight into a home folder, so never is all of its prefix allowed.
_PARTS_OF_A_PREFIX = "bin", "lib*", "include", "conf", "pyvenv.cfg", "*-linux-gnu"
_SYSTEM_PREFIXES = "/", "/usr", "/usr/local"
_SYSTEM_FILES = """
    usr/share nix/store
    etc/ld.so.* etc/localtime etc/passwd etc/nsswitch.conf etc/ssl/openssl.cnf etc/pki/tls/*.cnf
    etc/crypto-policies etc/java* etc/fpc* etc/python* etc/perl
    dev/zero dev/random dev/urandom
    proc/cpuinfo proc/meminfo proc/stat sys/devices/system/cpu
"""


class Access(NamedTuple):
    readable: tuple[Path, ...]  # Files and folders that it may read and run.
    writable: Path


def parts_of(prefix: Path) -> tuple[Path, ...]:
    """Return what a tool that is installed under a prefix needs of it."""
    return _matches(prefix, _PARTS_OF_A_PREFIX)


def around_tool(tool: Path) -> tuple[Path, ...]:
    """Return what a program such as /opt/jdk/bin/java needs, wherever its links lead."""
    places = tool, tool.resolve()
    prefixes = {each.parent.parent for each in places if each.parent.name == "bin"}
    return (tool.resolve(), *(part for prefix in prefixes for part in parts_of(prefix)))


def system_tools() -> tuple[Path, ...]:
    tools = (part for prefix in _SYSTEM_PREFIXES for part in parts_of(Path(prefix)))
    return (*tools, *_matches(Path("/"), _SYSTEM_FILES.split()))


def _matches(folder: Path, patterns: Iterable[str]) -> tuple[Path, ...]:
    return tuple(path for pattern in patterns for path in folder.glob(pattern) if path.exists())
