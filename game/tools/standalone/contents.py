"""What the build leaves out, of all that PyInstaller would take."""

import re
from pathlib import PurePath

UNWANTED_MODULES = [
    # Only the tools need these, but pygame and tqdm import them where they find them.
    *("numpy", "numba", "PIL", "soundfile", "pkg_resources", "setuptools"),
    # The game encrypts nothing, and opens no database. Without `_hashlib`, Python's own hashes serve.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "sqlite3", "_sqlite3"),
    *("tkinter", "readline", "curses", "pydoc", "unittest"),
    "_uuid",  # Random ids need no library.
    *("cffi", "pycparser"),  # They compile bindings. Speech needs only `_cffi_backend`, which runs them.
]
_DEFAULT_FONTS = ("NotoSans-Regular", "FiraCode-Regular")  # pygame-gui loads them at the start.
# An old copy of these would keep a newer system's graphics driver from loading.
_ON_EVERY_LINUX = ("libstdc++.so.6", "libgcc_s.so.1")
_PART_OF_WINDOWS = re.compile(r"ucrtbase\.dll|api-ms-win-.*", re.IGNORECASE)  # Windows 10 takes its own.
# MIDI, and formats that the game has no file of. Only on Windows does SDL start without them.
_UNUSED_ON_WINDOWS = re.compile(r"(portmidi|lib(jpeg|tiff|webp|ogg|opus|wavpack|xmp).*)\.dll")
_PYGAME_FONT = "freesansbold.ttf"  # Nothing is set in it, and it is under the GPL.


def is_wanted(file: PurePath) -> bool:
    # Names are drawn only in the bold ones of pygame-gui's fonts. The others come to 21 MB.
    if "pygame_gui" in file.parts and file.suffix in (".ttf", ".otf"):
        return file.stem.endswith("-Bold") or file.stem in _DEFAULT_FONTS
    if file.match("pygame/*.dll"):  # pygame's hook has put a second copy beside Python's own.
        return False
    if _PART_OF_WINDOWS.fullmatch(file.name) or _UNUSED_ON_WINDOWS.fullmatch(file.name):
        return False
    return file.name not in (*_ON_EVERY_LINUX, _PYGAME_FONT)
