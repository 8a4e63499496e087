"""The shape of the code."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import game

ROOT = Path(game.__file__).parent
SOURCES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}
LAYERS = [
    "puzzles",
    "formats",
    "play",
    "saves",
    "classroom",
    "engine",
    "ui",
    "boards",
    "scenes",
    "desktop",
    "web",
    "cli",
]


def imports(module):
    """All of them: those inside functions and those for type checking too."""
    for node in ast.walk(ast.parse(SOURCES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            names = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in SOURCES else node.module for name in names)


def imported_by(layer):
    names = {name for each in SOURCES if each.startswith(f"game.{layer}") for name in imports(each)}
    assert names
    return names


def test_there_is_no_circle_of_imports():
    TopologicalSorter({module: set(imports(module)) for module in SOURCES}).prepare()


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_below_it(layer):
    above = [f"game.{each}" for each in LAYERS[LAYERS.index(layer) + 1 :]]
    above += ["pygame"] * ("game.engine" in above)
    above += [f"game.{each}" for each in LAYERS[:5] if layer == "engine"]
    assert [name for name in imported_by(layer) if name.startswith(tuple(above))] == []


@pytest.mark.parametrize(
    "layer", ["formats", "play.game", "play.solving", "saves", "classroom", "ui", "cli"]
)
def test_shared_code_knows_no_particular_puzzle(layer):
    particular = [name for name in imported_by(layer) if name.count(".") > 2 and "puzzles" in name]
    # The migration of Tide's old saves walks a maze, and the maze's notation reads directions.
    assert particular == ["game.puzzles.maze.grid"] * (layer in ("saves", "formats"))


def test_the_first_rules_take_nothing_from_todays_arcade():
    live = "game.play.arcade", "game.clock", "game.puzzles.registry"
    assert [name for name in imported_by("saves.format_1") if name.startswith(live)] == []


def test_no_folder_has_more_than_16_files():
    folders = [path.parent for path in SOURCES.values()]
    assert max(map(folders.count, folders)) <= 16


def test_one_module_knows_the_platform():
    asking = [name for name, path in SOURCES.items() if "sys.platform" in path.read_text("utf-8")]
    assert asking == ["game.system"]


def test_an_assignment_sets_one_thing_or_swaps_two():
    packed = []
    for name, path in SOURCES.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    if list(map(ast.unparse, targets)) != list(map(ast.unparse, values))[::-1]:
                        packed.append((name, node.lineno))
    assert packed == []


def test_a_public_class_name_has_one_meaning():
    names = Counter(
        node.name
        for path in SOURCES.values()
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_only_a_boundary_or_a_platform_imports_inside_a_function():
    late = {
        name.removeprefix("game.")
        for name, path in SOURCES.items()
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    boundaries = {
        "scenes.app",
        "scenes.navigator",
        "web.browser",
        "cli",
        "cli.launch",
        "desktop.host",
    }
    platforms = {"system", "folders", "saves.storage", "cli.console", "classroom.tracing.tracer"}
    platforms |= {"classroom.confining.confinement", "classroom.marking.launcher"}
    assert late == boundaries | platforms


def test_each_folder_of_tests_mirrors_one_of_the_games():
    tests = Path(__file__).parent
    folders = {path.parent.relative_to(tests) for path in tests.rglob("test_*.py")}
    assert {str(each) for each in folders if not (ROOT / each).is_dir()} == {"browser", "tools"}
