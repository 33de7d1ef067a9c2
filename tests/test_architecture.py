"""Imports run one way, with no circle, and only the window knows pygame."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# From the bottom up. A part may import those on the lines above its own, but not its neighbours.
LAYERS = [
    ["game", "game.paths", "game.errors"],
    ["game.core"],
    ["game.den", "game.hens"],
    ["game.games"],
    ["game.store"],
    ["game.modes", "game.phones"],
    ["game.ui.kit"],
    ["game.ui.shell"],
    ["game.ui.widgets"],
    ["game.ui.dialogs"],
    ["game.ui.scenes"],
    ["game.ui.den", "game.ui.hens"],
    ["game.ui.views"],
    ["game.ui"],
    ["game.cli"],
    ["game.tools"],
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
WINDOW = {"pygame", "pygame_gui"}
FOR_TOOLS_ONLY = {"numpy", "numba", "PIL", "fontTools", "soundfile"}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in sorted((ROOT / "game").rglob("*.py"))}


def within(name, candidates):
    """The longest of the candidates that a dotted name begins with, or else its first word."""
    matching = [candidate for candidate in candidates if f"{name}.".startswith(f"{candidate}.")]
    return max(matching, key=len, default=name.split(".")[0])


def imported_names(source, package):
    """Every import, also those inside a function or behind TYPE_CHECKING."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imports_of(path):
    names = imported_names(path.read_text(encoding="utf-8"), module_name(path.with_name("__init__.py")))
    return {within(name, MODULES) for name in names}


IMPORTS = {name: imports_of(path) for name, path in MODULES.items()}


def loaded_by(modules):
    """The top-level packages that a fresh Python holds once it has imported these modules."""
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    return {name.split(".")[0] for name in run.stdout.split()}


def test_hidden_imports_are_seen():
    source = "if TYPE_CHECKING:\n    from .app import App\ndef late():\n    import game.cli"
    assert set(imported_names(source, "game.ui")) == {"game.ui.app.App", "game.cli"}


def test_imports_run_down_the_layers():
    def climbs(importer, imported):
        ours, theirs = within(importer, HEIGHT), within(imported, HEIGHT)
        return ours != theirs and HEIGHT[theirs] >= HEIGHT[ours] > 0

    pairs = [(name, other) for name in MODULES for other in IMPORTS[name] if other in MODULES]
    assert len(pairs) > 500
    assert [pair for pair in pairs if climbs(*pair)] == []


def test_no_imports_form_a_circle():
    order = TopologicalSorter({name: found - {name} for name, found in IMPORTS.items()}).static_order()
    assert set(order) >= MODULES.keys()  # A circle raises, and is named.


def test_only_the_table_of_actions_names_keys():
    runtime = [path for name, path in MODULES.items() if not name.startswith("game.tools")]
    naming = [
        path.name for path in runtime if re.search(r"\bK(MOD|SCAN)?_", path.read_text(encoding="utf-8"))
    ]
    assert naming == ["actions.py"]


def test_the_games_load_no_pygame():
    modules = [name for name in MODULES if not name.startswith(("game.ui", "game.tools"))]
    assert not loaded_by(modules) & (WINDOW | FOR_TOOLS_ONLY)


@pytest.mark.parametrize(
    ("libraries", "users"),
    # The command line looks whether pygame is installed, to name the cure.
    [(WINDOW, ("game.ui", "game.tools", "game.cli")), (FOR_TOOLS_ONLY, ("game.tools",))],
    ids=["window", "tools"],
)
def test_a_library_stays_in_its_part(libraries, users):
    assert [name for name in MODULES if IMPORTS[name] & libraries and not name.startswith(users)] == []
