"""What settings, people and progress share: a small JSON file that may have been edited, or damaged."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from game.core.log import logged
from game.core.record_keys import RecordKeys, plain_key
from game.errors import GameError
from game.store import codec, files, json_text
from game.store.records.record_files import unused_path
from game.store.writer import Writer

FORMAT = 1
FileT = TypeVar("FileT", bound="JsonFile")


class JsonFile:
    """A subclass is a dataclass whose fields hold the defaults. Assign to them, and then `save()`."""

    stem: ClassVar[str]
    path = Path()
    aside: Path | None = None  # Where the file goes as it was, if it was damaged. No repair is sure.
    is_missing = False
    _writer: Writer | None = None
    _unreadable: OSError | None = None
    _stored: dict[str, Any]  # The keys of the file, less those with a wrong value.
    _loaded: dict[str, Any]
    _saved: dict[str, Any] | None

    @classmethod
    def load(cls: type[FileT], folder: Path, writer: Writer | None = None) -> FileT:
        """Never raises: whatever is missing or wrong keeps its default. With no writer it is only read."""
        path, unreadable, content = folder / f"{cls.stem}.json", None, None
        try:
            content = files.read_limited(path)
        except OSError as error:
            unreadable = None if isinstance(error, FileNotFoundError | NotADirectoryError) else error
        data, is_repaired = ({}, False) if content is None else _parsed(content)
        unspelt = {plain_key(key): key for key in cls()._to_json() if key not in data}
        data = {unspelt.pop(plain_key(key), key): value for key, value in data.items()}
        loaded, wrong = cls._from_json(data)
        loaded.path, loaded._writer, loaded._unreadable = path, writer, unreadable
        loaded.is_missing = content is None and not unreadable
        loaded.aside = unused_path(folder, f"{cls.stem}-damaged") if is_repaired or wrong else None
        loaded._stored = {key: value for key, value in data.items() if key not in wrong}
        loaded._loaded = loaded._to_json()
        loaded._saved = None if loaded.aside or loaded.is_missing else loaded._loaded
        return loaded

    def holds(self, key: str) -> bool:
        """Whether the file had a right value for it."""
        return key in self._stored

    def save(self) -> None:
        """In the background, and only if there is something new."""
        if not self._writer or (values := self._to_json()) == self._saved:
            return
        self._saved = values
        if self._unreadable:  # What could not be read must not be written over.
            self._writer.submit(self.path, partial(files.fail, self._unreadable))
        else:
            self._writer.put(self.path, self.content(), self.aside)

    def content(self) -> bytes:
        """Unknown keys survive, also those inside a value that is not changed."""
        data = {"format": FORMAT, **self._stored}
        for key, value in self._to_json().items():
            if key not in data or value != self._loaded[key]:
                data[key] = data.get(key, {}) | value if isinstance(value, dict) else value
        return json_text.encode(data)

    def _to_json(self) -> dict[str, Any]:
        return dict(codec.to_json(self))

    @classmethod
    def _from_json(cls: type[FileT], data: dict[str, Any]) -> tuple[FileT, list[str]]:
        """With the keys whose values are wrong."""
        return codec.overlaid(cls(), RecordKeys(data))


def _parsed(content: bytes) -> tuple[dict[str, Any], bool]:
    """What can be made out, and whether that took a repair."""
    try:
        data = json_text.parse(content)
        return (data, False) if isinstance(data, dict) else ({}, True)
    except GameError as error:
        is_cut_off = error.code == "cut-off"
    from json_repair import loads

    with logged(ValueError, RecursionError):
        json_text.require_size(content)
        text = json_text.decode(content)
        if is_cut_off:  # Half a name or half a number would pass for a whole one.
            text = text[: max(map(text.rfind, ",[]{}")) + 1]
        # Parsed once more, because the repair knows nothing of our limits.
        if isinstance(data := json_text.parse(json.dumps(loads(text)).encode()), dict):
            return data, True
    return {}, True
