"""What lies on the teacher's desk: an assignment, a class's hand-ins, and their marks.

It outlives the screen, so that the teacher can watch a student's program and come back.
"""

import io
import weakref
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game.classroom import sources
from game.classroom.computer import Computer, scratch_folder
from game.classroom.marking import assignment, unseen
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake import hand_ins
from game.classroom.marking.intake.hand_ins import HandIn
from game.classroom.marking.marker import Marking
from game.classroom.marking.marks import Marks
from game.classroom.marking.reporting.report import Report
from game.engine.scroll import Scroll
from game.formats.inputs import BadInput, unreadable
from game.i18n import _
from game.play.links import AssignmentLink
from game.work import Job, Work

_REPORT = "report"  # The folder in the zip.


class MarkingDesk:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self.task: Assignment | None = None
        self.link: AssignmentLink | None = None  # One from a file has none, as it may hide levels.
        self.students: list[HandIn] = []
        self.everybody: list[Marks] = []
        self.job: Job[None] | None = None
        self.results_so_far = 0
        self.scroll = Scroll()  # The list stays where it was.
        self._folders = ExitStack()
        weakref.finalize(self, self._folders.close)

    def choose_link(self, link: AssignmentLink) -> None:
        if link != self.link:
            self._choose(assignment.of_link(link), link)

    def choose_file(self, path: Path) -> None:
        """Raises BadInput."""
        self._choose(assignment.find(str(path)), None)

    def _choose(self, task: Assignment, link: AssignmentLink | None) -> None:
        self.task = task
        self.link = link
        self.everybody = []
        self.start()

    def take_in(self, paths: Sequence[Path]) -> None:
        """Take a zip, a folder, or the files of several students. Raises BadInput."""
        if not self._computer.is_confined:
            problem = _(
                "Programs cannot be confined on this computer, so a student's could read your "
                "files. Mark in a browser instead, at the site's #mark."
            )
            raise BadInput("", problem)
        with ExitStack() as folders:
            scratch = folders.enter_context(scratch_folder())
            students = hand_ins.of_class(_as_one(paths, scratch / "dropped"), scratch)
            hand_ins.tell_namesakes_apart(students)
            self.cancel()
            self._folders.close()
            self._folders.push(folders.pop_all())
        self.students = students
        self.everybody = []
        self.start()

    def start(self) -> None:
        self.cancel()
        self.results_so_far = 0
        if self.task and self.students:
            self.job = Job(self._marking(self.task))

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def _marking(self, task: Assignment) -> Work[None]:
        def count(_index: int, _result: object) -> None:
            self.results_so_far += 1

        yield 0.0
        self.task = task._replace(unseen=unseen.levels_for(task, self._computer.secret))
        with scratch_folder() as scratch:
            marking = Marking(self.task, self._computer, scratch)
            self.everybody = yield from marking.mark(self.students, count)
        self.job = None

    def report(self) -> Report:
        assert self.task
        return Report(self.task, self.everybody, Path(_REPORT))

    def report_as_zip(self) -> bytes:
        data = io.BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as archive:
            for name, content in self.report().files().items():
                whole = content.read_bytes() if isinstance(content, Path) else content
                archive.writestr(f"{_REPORT}/{name}", whole)
        return data.getvalue()


def _as_one(paths: Sequence[Path], folder: Path) -> Path:
    """Return a class's own zip or folder, or else a new folder with a copy of each hand-in."""
    if len(paths) == 1 and (paths[0].is_dir() or paths[0].suffix.lower() == ".zip"):
        return paths[0]
    folder.mkdir()
    for path in paths:
        try:
            for file in sources.files_in(path) if path.is_dir() else [path]:
                sources.copy_file(file, folder / file.relative_to(path.parent))
        except OSError as error:
            raise unreadable(path.name, error) from None
    return folder
