"""Libraries and fonts that come inside a wheel, or with Python, but without their licences.

Their texts are kept in `notices`. They are from pygame-ce's sources, Debian's packages and their makers.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import pygame_gui

from game.core.licences import Licence

NOTICES = Path(__file__).with_name("notices")
_FONT_LICENCES = Path(pygame_gui.__file__).parent / "data" / "licenses"
_LGPL = "LGPL-2.1-or-later"
_GITHUB, _XIPH, _GNOME = (
    "https://github.com",
    "https://gitlab.xiph.org/xiph",
    "https://gitlab.gnome.org/GNOME",
)


@dataclass(frozen=True)
class Work:
    name: str
    files: str  # A pattern for the start of each file's name, after any "lib".
    terms: str
    source: str
    notices: tuple[str | Path, ...]

    def is_in(self, file_name: str) -> bool:
        return re.match(f"(lib)?({self.files})(?![a-z_])", file_name, re.IGNORECASE) is not None

    def licence(self) -> Licence:
        paths = (each if isinstance(each, Path) else NOTICES / f"{each}.txt" for each in self.notices)
        text = "\n\n".join(path.read_text(encoding="utf-8") for path in paths)
        return Licence(self.name, self.terms, self.source, text)


def _work(name: str, files: str, terms: str, source: str, *notices: str | Path) -> Work:
    """Without `notices` it has the one that is named after it. The LGPL's text is added where it applies."""
    notices = notices or (name.lower(),)
    return Work(name, files, terms, source, (*notices, "LGPL-2.1") if _LGPL in terms else notices)


# pygame-ce's wheel has no licence file. Its modules are found by their package, and not by a name.
PYGAME = _work("pygame-ce", "pygame", _LGPL, f"{_GITHUB}/pygame-community/pygame-ce")
ZLIB = _work("zlib", "z|zlib", "Zlib", "https://zlib.net")
WORKS = [
    # In pygame-ce. On Windows, SDL_ttf has FreeType and HarfBuzz built in.
    PYGAME,
    _work("SDL", "SDL2", "Zlib", f"{_GITHUB}/libsdl-org/SDL"),
    _work("SDL_image", "SDL2_image", "Zlib", f"{_GITHUB}/libsdl-org/SDL_image"),
    _work("SDL_mixer", "SDL2_mixer", f"Zlib AND {_LGPL}", f"{_GITHUB}/libsdl-org/SDL_mixer"),
    _work("SDL_ttf", "SDL2_ttf", "Zlib", f"{_GITHUB}/libsdl-org/SDL_ttf"),
    _work("FreeType", "freetype|SDL2_ttf", "FTL", "https://freetype.org"),
    _work("HarfBuzz", "harfbuzz|SDL2_ttf", "MIT-Modern-Variant", f"{_GITHUB}/harfbuzz/harfbuzz"),
    _work("Brotli", "brotlicommon|brotlidec", "MIT", f"{_GITHUB}/google/brotli"),
    _work("libjpeg", "jpeg", "IJG", "https://libjpeg-turbo.org"),
    _work("libpng", "png", "libpng-2.0", f"{_GITHUB}/pnggroup/libpng"),
    _work("libtiff", "tiff", "libtiff", "https://gitlab.com/libtiff/libtiff"),
    _work("libwebp", "webp|webpdemux|sharpyuv", "BSD-3-Clause", f"{_GITHUB}/webmproject/libwebp"),
    _work("FLAC", "FLAC", "BSD-3-Clause", f"{_XIPH}/flac"),
    _work("Ogg and Vorbis", "ogg|vorbis|vorbisenc|vorbisfile", "BSD-3-Clause", f"{_XIPH}/vorbis", "ogg"),
    _work("Opus", "opus", "BSD-3-Clause", f"{_XIPH}/opus"),
    _work("opusfile", "opusfile", "BSD-3-Clause", f"{_XIPH}/opusfile"),
    _work("FluidSynth", "fluidsynth", _LGPL, f"{_GITHUB}/FluidSynth/fluidsynth"),
    _work("libsndfile", "sndfile", _LGPL, f"{_GITHUB}/libsndfile/libsndfile", "libsndfile", "Apache-2.0"),
    _work("mpg123", "mpg123", _LGPL, "https://www.mpg123.de"),
    _work("libxmp", "xmp", "MIT", f"{_GITHUB}/libxmp/libxmp"),
    _work("WavPack", "wavpack", "BSD-3-Clause", f"{_GITHUB}/dbry/WavPack"),
    # In pygame-gui.
    _work(
        "Fira Code",
        "FiraCode",
        "OFL-1.1",
        f"{_GITHUB}/tonsky/FiraCode",
        _FONT_LICENCES / "FiraCode-LICENSE.txt",
    ),
    _work(
        "Noto Sans in pygame-gui",
        "NotoSans(Arabic|Georgian|Hebrew|JP|KR|SC)?",
        "OFL-1.1",
        f"{_GITHUB}/notofonts",
        "noto-in-pygame-gui",
        _FONT_LICENCES / "NotoSans-LICENSE.txt",
    ),
    # In prismatoid, on Linux.
    _work("GLib", "glib|gio|gmodule|gobject", _LGPL, f"{_GNOME}/glib"),
    _work("glibmm", "glibmm|giomm", _LGPL, f"{_GNOME}/glibmm"),
    _work(
        "libsigc++",
        "sigc",
        "LGPL-3.0-or-later",
        f"{_GITHUB}/libsigcplusplus/libsigcplusplus",
        *(
            "libsigc++",
            "LGPL-3",
            "GPL-3",
        ),  # The LGPL 3 is written as an addition to the GPL.
    ),
    _work("util-linux", "blkid|mount", _LGPL, f"{_GITHUB}/util-linux/util-linux"),
    _work("libselinux", "selinux", "Public domain", f"{_GITHUB}/SELinuxProject/selinux"),
    _work("PCRE2", "pcre2", "BSD-3-Clause", f"{_GITHUB}/PCRE2Project/pcre2"),
    # With Python.
    ZLIB,
    _work("libffi", "ffi", "MIT", f"{_GITHUB}/libffi/libffi"),
    _work(
        "Visual C++ runtime",
        "vcruntime|msvcp",
        "Microsoft",
        "https://visualstudio.microsoft.com",
        "microsoft",
    ),
]
