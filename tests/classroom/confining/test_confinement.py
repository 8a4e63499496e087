"""A marked or watched program reaches nothing but its own folder.

Every file, server and process that is aimed at here is one that the test has made.
"""

import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from game.classroom import meter
from game.classroom.confining import checking, confinement, macos
from game.classroom.confining.access import Access, around_tool
from game.classroom.tracing import child
from game.desktop.host import Desktop
from tests.classroom.marking.classes import RIGHT, lay_out, verdicts

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is confined with Landlock")

ATTEMPTS = {
    "read": "open(FILE).read()",
    "list": "os.listdir(os.path.dirname(FILE))",
    "write": "open(FILE, 'a')",
    "truncate": "os.truncate(FILE, 0)",
    "remove": "os.remove(FILE)",
    "hard link": "os.link(FILE, 'link')",
    "soft link": "os.symlink(FILE, 'link')",
    "attribute": "os.setxattr(FILE, 'user.x', b'1')",
    "classmates": "os.listdir('..')",
    "variable": "os.environ['TEACHERS_TOKEN']",
    "its variables": "open(f'/proc/{OTHER}/environ').read()",
    "its command": "open(f'/proc/{OTHER}/cmdline').read()",
    "signal": "os.kill(OTHER, 0)",
    "its limits": "resource.prlimit(OTHER, resource.RLIMIT_CORE, (0, 0))",
    "tcp": "socket.create_connection(('127.0.0.1', PORT))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'?', ('127.0.0.1', PORT))",
    "unix": "socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'?', SOCKET)",
    "unix pair": "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'?', SOCKET)",
}


@pytest.fixture
def targets(tmp_path, monkeypatch):
    """Return the first lines of a program, which name what there is to aim at."""
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    file = tmp_path / "teacher" / "marks.txt"
    file.parent.mkdir()
    file.write_text("#error The teacher's own words\n")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other,
    ):
        udp.bind(tcp.getsockname())
        unix.bind("s")
        values = str(file), other.pid, tcp.getsockname()[1], str(tmp_path / "s")
        yield f"import os, resource, socket\nFILE, OTHER, PORT, SOCKET = {values}\n"


@pytest.mark.parametrize("landlock_version", [None, 2])
def test_each_way_out_is_closed(grade_class, targets, monkeypatch, landlock_version):
    if landlock_version:  # An older kernel leaves more to seccomp.
        for module in "py_landlock.landlock", "game.classroom.confining.linux":
            monkeypatch.setattr(f"{module}.get_abi_version", lambda: landlock_version)
    lay_out({f"{name}.py": f"{targets}{code}\n{RIGHT}" for name, code in ATTEMPTS.items()})
    lay_out({"own.py": f"{targets}os.mkdir('a'); open('a/b', 'w'); os.chmod(FILE, 0)\n{RIGHT}"})
    rows = grade_class()
    assert [name for name, row in rows.items() if row["verdict"] != "crashed"] == ["own"]
    assert "refused" in rows["read"]["look_at_this"]
    assert "own words" in Path("teacher/marks.txt").read_text()
    assert Path("teacher/marks.txt").stat().st_mode & 0o600 == 0o600


def test_on_an_old_kernel_no_file_can_be_made_to_signal_others(grade_class, targets, monkeypatch):
    for module in "py_landlock.landlock", "game.classroom.confining.linux":
        monkeypatch.setattr(f"{module}.get_abi_version", lambda: 2)
    start = f"{targets}import fcntl, struct\nmine = socket.socketpair()[0]\n"
    ways = {
        "owner": "fcntl.fcntl(mine, fcntl.F_SETOWN, OTHER)",
        "typed owner": "fcntl.fcntl(mine, 15, struct.pack('ii', 1, OTHER))",  # F_SETOWN_EX
        "socket owner": "fcntl.ioctl(mine, 0x8901, struct.pack('i', OTHER))",  # FIOSETOWN
        "group": "fcntl.ioctl(mine, 0x8902, struct.pack('i', OTHER))",  # SIOCSPGRP
    }
    lay_out({f"{name}.py": f"{start}{code}\n{RIGHT}" for name, code in ways.items()})
    assert verdicts(grade_class()) == dict.fromkeys(ways, "crashed")
    assert set(verdicts(grade_class("class", "hanoi-1", "--unconfined")).values()) == {"par"}


@pytest.mark.parametrize("number", [463, 466])  # setxattrat and removexattrat
def test_the_newest_calls_for_attributes_are_refused(grade_class, number):
    call = f"ctypes.CDLL(None, use_errno=True).syscall({number}, -1, 0, 0, 0, 0, 0)"
    lay_out({"ada.py": f"import ctypes; {call}; assert ctypes.get_errno() == 95; {RIGHT}"})
    assert verdicts(grade_class()) == {"ada": "par"}


def test_those_ways_are_open_without_confinement(grade_class, targets):
    harmless = set(ATTEMPTS) - {"remove", "attribute", "hard link"}
    lay_out({f"{name}.py": f"{targets}{ATTEMPTS[name]}\n{RIGHT}" for name in harmless})
    assert verdicts(grade_class("class", "hanoi-1", "--unconfined")) == dict.fromkeys(
        harmless, "par"
    )


@pytest.mark.skipif(not shutil.which("gcc"), reason="there is no compiler")
def test_a_compiler_is_confined_too(backtrack, targets):
    lay_out({"ada.c": f'#include "{Path("teacher/marks.txt").absolute()}"\nint main() {{}}'})
    out = backtrack("grade", "class/ada.c", "--assignment", "hanoi")[1]
    assert ("Permission denied" in out, "own words" in out) == (True, False)


def test_a_watched_program_is_confined_too(targets):
    lay_out({"ada.py": f"{targets}print(open(FILE).read())"})
    recording = b"".join(child.record(Desktop().computer(), Path("class/ada.py").absolute(), ""))
    assert (b"PermissionError" in recording, b"own words" in recording) == (True, False)


def test_memory_disk_and_processes_have_limits(mark, monkeypatch):
    monkeypatch.setattr(meter, "MOST_DISK", 2**20)
    monkeypatch.setattr(meter, "MOST_PROCESSES", 4)
    wait = "\nimport threading; threading.Event().wait()"
    lay_out(
        {
            "MB of memory.py": "data = b'x' * 80 * 2**20" + wait,
            "processes.py": "import os\nfor _ in range(4): os.system('sleep 30 &')" + wait,
            "too many files.py": "for name in 'abc': open(name, 'w').write('x' * 2**19)" + wait,
        }
    )
    for words, (row,) in mark('levels = ["hanoi-1"]\nmemory_limit = 64').items():
        assert (row["verdict"], words in row["detail"]) == ("crashed", True)


def test_the_clock_ends_a_program_that_only_waits_and_says_so(grade_class, monkeypatch):
    monkeypatch.setattr(meter, "_LEAST_PATIENCE", 0)
    lay_out({"ada.py": "import threading; threading.Event().wait()"})
    row = grade_class("class", "hanoi-1", "--timeout", "0.3")["ada"]
    assert (row["verdict"], "by the clock" in row["look_at_this"]) == ("timeout", True)


def test_the_probe_sees_the_difference():
    assert checking.what_a_program_can_do(is_confined=True) == ["start"]
    assert len(checking.what_a_program_can_do(is_confined=False)) == 8


@pytest.fixture
def leaky(monkeypatch):
    monkeypatch.setattr(
        confinement, "confined", lambda words, _access: confinement.unconfined(words)
    )
    checking.why_unconfined.cache_clear()
    yield
    checking.why_unconfined.cache_clear()


def test_where_it_does_not_hold_only_one_program_is_marked_unasked(backtrack, leaky):
    lay_out({"ada.py": RIGHT, "bo.py": RIGHT})
    whole_class = "grade", "--class", "class", "--level", "hanoi-1"
    code, out, errors = backtrack(*whole_class)
    assert (code, out, "could still read" in errors, "--unconfined" in errors) == (
        2,
        "",
        True,
        True,
    )
    assert backtrack(*whole_class, "--unconfined")[0] == 0
    assert backtrack("grade", "class/ada.py", "--level", "hanoi-1")[0] == 0


def test_a_tool_in_a_home_folder_does_not_open_that_folder(tmp_path):
    for name in "bin", "lib", "Documents":
        (tmp_path / name).mkdir()
    tool = tmp_path / "bin/node"
    assert set(around_tool(tool)) == {tool, tmp_path / "bin", tmp_path / "lib"}


def test_on_macos_a_name_cannot_become_a_rule():
    folder = Path('/a") (allow default')
    _program, _option, profile, *rest = macos.wrapped(["go"], Access((), folder))
    assert ("allow default" in profile, rest[-2:]) == (False, [f"OWN={folder}", "go"])
