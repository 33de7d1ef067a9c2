"""The files of the phones' page. Nothing else is ever served."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from game.core.text.texts import languages, texts_for_the_page
from game.paths import ASSETS

FOLDER = ASSETS / "phone"
_BORROWED = FOLDER / "borrowed.txt"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}


class Page:
    """All in memory, so that no path that a visitor names ever reaches the disk."""

    def __init__(self) -> None:
        self._files = {path: file.read_bytes() for path, file in _files()}
        for code in languages():
            self._files[f"/texts/{code}.json"] = json.dumps(texts_for_the_page(code)).encode()
        self.version = hashlib.sha256(b"".join(self._files.values())).hexdigest()[:12]
        self._packed: dict[str, bytes] = {}

    @property
    def packed_size(self) -> int:
        """In bytes, of all its files. A phone loads only some."""
        return sum(len(gzip.compress(content, 6)) for content in self._files.values())

    def find(self, path: str, language: str, packed: bool) -> tuple[bytes, str] | None:
        """The content and its type."""
        path = path.partition("?")[0]
        path = {"/": "/index.html", "/texts.json": f"/texts/{language}.json"}.get(path, path)
        if (content := self._files.get(path)) is None:
            return None
        if path == "/index.html":
            content = content.replace(b"{version}", self.version.encode())
        if packed:
            content = self._packed[path] = self._packed.get(path) or gzip.compress(content, 6)
        return content, _TYPES[Path(path).suffix]


def language_for(accept_language: str, otherwise: str) -> str:
    """The first of a browser's languages that the game speaks."""
    wishes = (wish.strip()[:2].lower() for wish in accept_language.split(","))
    spoken = languages()
    return next((code for code in wishes if code in spoken), otherwise)


def _files() -> Iterator[tuple[str, Path]]:
    for file in sorted(FOLDER.iterdir()):
        if file.suffix in _TYPES:
            yield f"/{file.name}", file
    for pattern in _BORROWED.read_text(encoding="utf-8").splitlines():
        if not pattern.startswith("#"):
            for file in sorted(ASSETS.glob(pattern)):
                yield f"/{file.relative_to(ASSETS).as_posix()}", file
