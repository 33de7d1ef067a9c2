# PyInstaller runs this file as Python. Its arguments are the program's name, the icon, and an empty folder for the licences.
import sys
from pathlib import Path, PurePath

from PyInstaller.utils.hooks import get_package_paths

from game import __version__
from game.cli.console import CLICKED
from game.paths import ASSETS
from game.tools.standalone.contents import UNWANTED_MODULES, is_wanted
from game.tools.standalone.licences import collect

name, icon, licences = sys.argv[1:]
# prismatoid finds its extension by a path of its own making, which PyInstaller cannot follow.
native = Path(get_package_paths("prism")[1], "_native")
speech = [(str(file), "prism/_native") for file in native.iterdir() if file.suffix != ".lib"]
found = Analysis(
    [str(ASSETS.parent / "main.py")],
    binaries=speech,
    datas=[(str(ASSETS), "game/assets")],
    hiddenimports=["_cffi_backend"],
    excludes=UNWANTED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if is_wanted(PurePath(entry[0]))]

# Neither a link nor a namespace package, whose source is "-", has any content.
carried = [entry for entry in files + found.pure + found.scripts if entry[2] != "SYMLINK" and entry[1] != "-"]
libraries = {Path(source) for _, source, kind in carried if kind == "BINARY"}
for licence in collect(libraries, {Path(source) for _, source, _ in carried} - libraries):
    licence.write(Path(licences))
files += [(f"game/assets/licences/{file.name}", str(file), "DATA") for file in Path(licences).iterdir()]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=name,
    console=False,
    icon=None if sys.platform == "linux" else icon,
)
folder = COLLECT(program, files, name=name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{name}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="games.fox.FoxGames",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSEnvironment": {CLICKED: "1"},
            "NSAppleEventsUsageDescription": "Fox Games asks VoiceOver to read the game aloud.",
        },
    )
