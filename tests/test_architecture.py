"""Imports run one way, and the rules and the match need nothing but Python."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BASE = {"game", "game.errors", "game.levels", "game.paths"}
GAMES = {"game.den", "game.hens"}
WINDOW = {"pygame", "pygame_gui"}
# What each part may import besides itself and the standard library.
ALLOWED = {
    "game.den": BASE,
    "game.hens": BASE,
    "game.play": BASE | GAMES,
    "game.ui": BASE | GAMES | WINDOW | {"game.play"},
    **dict.fromkeys(sorted(BASE - {"game"}), BASE),
}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in sorted((ROOT / "game").rglob("*.py"))}


def part_of(name):
    """`game.den` for `game.den.rules.State`, and `pygame` for `pygame.draw`."""
    first_two = ".".join(name.split(".")[:2])
    return first_two if first_two in MODULES else name.split(".")[0]


def imports_of(path):
    package = module_name(path.with_name("__init__.py"))
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def loaded_by(modules):
    """The top-level packages that a fresh Python holds once it has imported these modules."""
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    return {name.split(".")[0] for name in run.stdout.split()}


@pytest.mark.parametrize("part", ALLOWED)
def test_imports_run_one_way(part):
    allowed = ALLOWED[part] | {part} | sys.stdlib_module_names
    paths = [path for name, path in MODULES.items() if part_of(name) == part]
    assert paths
    assert [
        (path.name, name) for path in paths for name in imports_of(path) if part_of(name) not in allowed
    ] == []


def test_the_games_and_the_match_load_no_pygame():
    modules = [name for name in MODULES if part_of(name) in GAMES | {"game.play"}]
    assert not loaded_by([*modules, "game.tools.arena"]) & (WINDOW | {"numpy", "numba", "PIL"})


def test_the_runtime_imports_no_development_dependency():
    # Read and not run, because pygame loads numpy by itself where it finds it.
    runtime = [path for name, path in MODULES.items() if part_of(name) != "game.tools"]
    imported = {part_of(name) for path in runtime for name in imports_of(path)}
    assert not imported & {"numpy", "numba", "PIL", "fontTools"}
