import ast
from pathlib import Path

import pytest

import game

FORBIDDEN = {
    "puzzles": ("pygame", "game.play", "game.engine", "game.scenes"),
    "play": ("pygame", "game.engine", "game.scenes"),
    "engine": ("game.puzzles", "game.play", "game.scenes"),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (
                f"{getattr(node, 'module', '')}.{each.name}".lstrip(".") for each in node.names
            )


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_imports_run_one_way(layer):
    names = [
        name
        for path in (Path(game.__file__).parent / layer).rglob("*.py")
        for name in imports(path)
    ]
    assert names
    assert [name for name in names if name.startswith(FORBIDDEN[layer])] == []
