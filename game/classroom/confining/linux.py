"""Landlock guards files, and seccomp refuses the system calls that Landlock does not see.

Neither needs any privileges, and all that a program starts inherits both.
"""

import ctypes
import errno
import os
import socket
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pyseccomp as seccomp
from py_landlock import AccessFs, Landlock, get_abi_version

from game.classroom.confining.access import Access, system_tools

_READ_A_FILE = AccessFs.READ_FILE | AccessFs.EXECUTE
_READ_A_FOLDER = _READ_A_FILE | AccessFs.READ_DIR
_WRITE_A_FILE = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
# It can make no link, so whatever we read from its folder afterwards is really there.
_WRITE_A_FOLDER = (
    _READ_A_FOLDER
    | _WRITE_A_FILE
    | AccessFs.MAKE_REG
    | AccessFs.MAKE_DIR
    | AccessFs.REMOVE_FILE
    | AccessFs.REMOVE_DIR
    | AccessFs.REFER
)
_GUARDS_TRUNCATION = 3  # Landlock does so from this version on.
_GUARDS_SIGNALS = 6

# These reach the network or other programs, or take memory or disk where no limit sees it.
_REFUSED = {
    errno.EACCES: "socket unshare shmget msgget semget mq_open keyctl add_key request_key",
    errno.ENOSYS: "io_uring_setup memfd_create memfd_secret openat2",
    errno.EOPNOTSUPP: """fallocate setxattr lsetxattr fsetxattr setxattrat
        removexattr lremovexattr fremovexattr removexattrat""",
}
# These would work on others' files and processes too. Harmless programs call them in passing, as
# in copying a file, so they seem to succeed and do nothing.
_IGNORED = """
    chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat utimensat
    setsid setpgid setpriority ioprio_set
    sched_setaffinity sched_setscheduler sched_setparam sched_setattr
"""
# An old libseccomp lacks these names. New calls have the same number on every processor.
_NEWEST_CALLS = {"memfd_secret": 447, "fchmodat2": 452, "setxattrat": 463, "removexattrat": 466}
_SIGNALLING = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal"
_SET_OWNER = 8, 15  # With these, fcntl has a file send signals to any process.
_SET_SOCKET_OWNER = 0x8901, 0x8902  # And with these, ioctl has a socket do so.
_SET_SECUREBITS = 28
_ROOT_HAS_NO_POWERS = 3

_system_tools = cache(system_tools)


def confiner(access: Access) -> Callable[[], None]:
    """Return what a new process calls to confine itself, just before it becomes the program."""
    version = get_abi_version()
    rules = Landlock(strict=False)
    for path in {*_system_tools(), *access.readable}:
        rules.add_path_rule(path, access=_READ_A_FOLDER if path.is_dir() else _READ_A_FILE)
    rules.add_path_rule(os.devnull, access=_WRITE_A_FILE)
    rules.add_path_rule(access.writable, access=_WRITE_A_FOLDER)

    def confine() -> None:
        # This fails for anybody but root, who alone has powers to lose.
        ctypes.CDLL(None).prctl(_SET_SECUREBITS, _ROOT_HAS_NO_POWERS, 0, 0, 0)
        rules.add_path_rule(Path("/proc/self"), access=_READ_A_FOLDER)
        rules.apply()
        _filter(version).load()

    return confine


def _filter(landlock_version: int) -> seccomp.SyscallFilter:
    calls = seccomp.SyscallFilter(seccomp.ALLOW)

    def answer(error: int, names: str, *conditions: seccomp.Arg) -> None:
        for name in names.split():
            calls.add_rule(seccomp.ERRNO(error), _NEWEST_CALLS.get(name, name), *conditions)

    def has(argument: int, value: int, mask: int = 0xFFFFFFFF) -> seccomp.Arg:
        return seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)

    for error, names in _REFUSED.items():
        answer(error, names)
    answer(0, _IGNORED)
    answer(errno.EPERM, "prlimit64", seccomp.Arg(0, seccomp.NE, 0))
    # One of a pair of datagram sockets could still send to any other.
    answer(errno.EACCES, "socketpair", has(1, socket.SOCK_DGRAM, mask=socket.SOCK_DGRAM))
    if landlock_version < _GUARDS_SIGNALS:
        answer(errno.EPERM, _SIGNALLING, seccomp.Arg(0, seccomp.NE, os.getpid()))
        for command in _SET_OWNER:
            answer(errno.EPERM, "fcntl", has(1, command))
        for command in _SET_SOCKET_OWNER:
            answer(errno.EPERM, "ioctl", has(1, command))
    if landlock_version < _GUARDS_TRUNCATION:
        answer(errno.EACCES, "truncate")
        for name, flags in ("open", 1), ("openat", 2):
            answer(errno.EACCES, name, has(flags, os.O_TRUNC, mask=os.O_TRUNC | os.O_ACCMODE))
    return calls
