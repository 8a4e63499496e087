"""All that differs between Linux, Windows and macOS."""

import errno
import os
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

NAME = sys.platform
RUN_PYTHON = "--run-python"  # With this, the executable acts as Python.
# These come from Ctrl+C, a polite kill, a terminal or a login that ends, and Ctrl+\ or Ctrl+Break.
_STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
# This shell is told a process group, and kills it when its input ends, at the latest with us.
_WATCHDOG = 'read group || exit; read nothing; kill -s KILL -- "-$group"'
# The system's limit on processes is for all of a user's, so it stands this far above their number.
_MORE_TASKS = 1000


def stop_signals() -> list[signal.Signals]:
    """Return the signals to stop at. One that is ignored, as under nohup, stays ignored."""
    known = (each for each in signal.Signals if each.name in _STOP_SIGNALS)
    return [each for each in known if signal.getsignal(each) is not signal.SIG_IGN]


def is_executable() -> bool:
    """Return whether this is the game as PyInstaller has packed it."""
    return bool(getattr(sys, "frozen", False))


def attach_console() -> bool:
    """A windowed Windows program has to ask for the terminal that started it."""
    if sys.platform != "win32":
        return False
    import ctypes

    kernel = ctypes.windll.kernel32
    parent = os.getppid()
    if kernel.AttachConsole(parent):
        return True
    # In the one-file form our parent is the unpacker, and the terminal is the unpacker's parent.
    query_limited_information = 0x1000
    handle = ctypes.c_void_p(kernel.OpenProcess(query_limited_information, False, parent))
    basics = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION; its last field is the parent
    ctypes.windll.ntdll.NtQueryInformationProcess(handle, 0, basics, ctypes.sizeof(basics), None)
    kernel.CloseHandle(handle)
    return bool(basics[-1] and kernel.AttachConsole(basics[-1]))


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or on_windows


def lacks_sound_device() -> bool:
    """On Windows, SDL would freeze the window for eight seconds while it waits for one."""
    if sys.platform == "win32":
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def hand_back_memory() -> None:
    """glibc keeps freed surfaces for reuse, but the next ones are seldom of the same size."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError, OSError):  # Another C library has no such function.
            ctypes.CDLL(None).malloc_trim(0)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def python_names() -> tuple[str, ...]:
    return ("py", "python", "python3") if sys.platform == "win32" else ("python3", "python")


def can_be_run(path: Path) -> bool:
    if sys.platform == "win32":
        return path.suffix.lower() in (".exe", ".bat", ".cmd", ".com")
    return os.access(path, os.X_OK)


def open_in_editor(path: Path) -> None:
    """Windows would run a Python file that it was only told to open."""
    openers = {"win32": ["notepad"], "darwin": ["open", "-t"]}
    words = [*openers.get(sys.platform, ["xdg-open"]), str(path)]
    Popen(words, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=environment_for_others())


def is_crash(exit_code: int) -> bool:
    """Return whether the system ended a program, by a signal or by one of Windows' exceptions."""
    return exit_code < 0 or exit_code >= 0xC0000000


def join_command(words: list[str]) -> str:
    """Return what to type in this system's shell."""
    return " ".join(map(for_powershell, words)) if sys.platform == "win32" else shlex.join(words)


def for_powershell(word: str) -> str:
    """Double quotes keep a word harmless in cmd too. PowerShell ends them at curly ones as well."""
    if re.fullmatch("[-a-z]+", word):
        return word
    return '"' + re.sub('[`$"“”„]', r"`\g<0>", word) + '"'


def split_command(command: str) -> list[str]:
    """Raises ValueError. On Windows a backslash is part of a path, and escapes nothing."""
    return shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)


def environment_for_others() -> dict[str, str]:
    """Without what our executable has set up for itself, which would break other programs."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if is_executable():
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", ""):
            variables["LD_LIBRARY_PATH"] = original
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.kernel32.SetDllDirectoryW(None)
    return variables


def _count_tasks() -> int:
    """Return how many processes and threads there are. Only Linux confines by itself, and tells."""
    return int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])


def _start_watchdog() -> Any:
    streams: dict[str, Any] = {"stdin": PIPE, "stdout": DEVNULL, "stderr": DEVNULL}
    return Popen(["/bin/sh", "-c", _WATCHDOG], env={}, start_new_session=True, **streams)


def _job_that_kills_on_close(kernel: Any) -> int:
    import ctypes

    job: int = kernel.CreateJobObjectW(None, None)
    extended_limits = 9
    limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
    limits[4] = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, in the field LimitFlags.
    kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
    return job


class ProcessTree:
    """A program and all that it starts. They end together, and at the latest when we do."""

    def __init__(
        self,
        command: list[str],
        folder: str,
        env: dict[str, str],
        largest_file: int,
        prepare: Callable[[], None] | None,
        **streams: Any,
    ) -> None:
        """Except on Windows, the new process calls `prepare` before it becomes the program."""
        mark = os.urandom(8).hex()
        self._mark = f"BACKTRACK_RUN={mark}\0".encode()
        env = env | {"BACKTRACK_RUN": mark}
        if sys.platform == "win32":
            import ctypes

            kernel = ctypes.windll.kernel32
            suspended = 4
            flags = subprocess.CREATE_NO_WINDOW | suspended
            self.root = subprocess.Popen(
                command, cwd=folder, env=env, creationflags=flags, **streams
            )
            self._job = _job_that_kills_on_close(kernel)
            handle = int(self.root._handle)
            kernel.AssignProcessToJobObject(self._job, handle)
            ctypes.windll.ntdll.NtResumeProcess(handle)
        else:
            import resource

            def begin() -> None:
                self._report_to_watchdog()
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
                if prepare:
                    with suppress(ValueError):  # The limit is lower already.
                        resource.setrlimit(resource.RLIMIT_NPROC, (most_tasks, most_tasks))
                    prepare()

            most_tasks = _count_tasks() + _MORE_TASKS if prepare else 0
            self._watchdog = _start_watchdog()
            try:
                self.root = subprocess.Popen(
                    command,
                    cwd=folder,
                    env=env,
                    start_new_session=True,
                    preexec_fn=begin,
                    **streams,
                )
            except BaseException:
                self._watchdog.communicate()
                raise

    def _report_to_watchdog(self) -> None:
        """The new process does this itself, as we may be stopped before we learn its number."""
        os.write(self._watchdog.stdin.fileno(), b"%d\n" % os.getpid())

    def members(self) -> list[int]:
        """Return the numbers of its processes."""
        import psutil

        members = [self.root.pid]
        if sys.platform == "win32":
            with suppress(psutil.Error):
                members += [each.pid for each in psutil.Process(members[0]).children(True)]
            return members
        for number in psutil.pids():
            with suppress(OSError):
                if number != self.root.pid == os.getpgid(number):
                    members.append(number)
        return members

    def end(self) -> None:
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.kernel32.TerminateJobObject(self._job, 1)
            ctypes.windll.kernel32.CloseHandle(self._job)
            return
        with suppress(OSError):
            os.killpg(self.root.pid, signal.SIGKILL)
        self._watchdog.communicate()
        # One that has left the group still bears the mark, which Linux lets us see.
        for name in os.listdir("/proc") if sys.platform == "linux" else ():  # noqa: PTH208
            if name.isdigit() and int(name) > self.root.pid:
                with suppress(OSError):
                    if self._mark in Path("/proc", name, "environ").read_bytes():
                        os.kill(int(name), signal.SIGKILL)
