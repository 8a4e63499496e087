"""How a student makes a task's program: by filling its gaps, or by typing."""

from game.classroom.gaps import Gaps
from game.classroom.marking.assignment import Assignment
from game.engine.widgets import Action
from game.saves.programs import Subject
from game.scenes.program.kept import EditorSource, KeptSource, OwnEditorSource
from game.scenes.screen import Screen


def _subject(task: Assignment) -> Subject:
    return Subject(f"task-{task.fingerprint}", task.title)


def _file_name(task: Assignment) -> str:
    """A hyphen keeps it from hiding one of Python's modules."""
    return f"my-{task.name or task.fingerprint[:8]}.py"


class GapSource(KeptSource):
    def __init__(self, screen: Screen, task: Assignment) -> None:
        super().__init__(screen, _subject(task), _file_name(task), task.first_program)
        self.gaps = Gaps(task.given, task.starter, task.lines)
        self.fits = self.gaps.read(self._saved)  # If not, the student has typed something else.
        self._saved = self.text()

    def text(self) -> str:
        return self.gaps.text()

    def _put(self, text: str) -> None:
        self.gaps.read(text)

    def catch_up(self) -> None:
        """A few moved lines are no loss, whatever another tab does."""

    def actions(self) -> list[Action]:
        return [each for each in super().actions() if each.id == "save"]


def typed_source(screen: Screen, task: Assignment) -> KeptSource:
    about = screen, _subject(task), _file_name(task), task.first_program
    editor = screen.cabinet.host.editor
    return EditorSource(*about, editor) if editor else OwnEditorSource(*about)


def first_source(screen: Screen, task: Assignment) -> KeptSource:
    if task.lines and (source := GapSource(screen, task)).fits:
        return source
    return typed_source(screen, task)
