"""Picks a record or a household. pygame-gui's file dialog can delete files, and crashes on a long name."""

import os
import string
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.scrolling import ScrollList
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, MIST
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet


class ImportDialog(Sheet):
    is_overlay = True

    def __init__(self, context: Context) -> None:
        import platformdirs  # Only now, for a quick launch.

        super().__init__(context)
        folders = {
            "downloads": platformdirs.user_downloads_path(),
            "desktop": platformdirs.user_desktop_path(),
            "documents": platformdirs.user_documents_path(),
        }
        self._folders = {name: folder for name, folder in folders.items() if os.access(folder, os.R_OK)}
        self._list = ScrollList(row_height=50)
        self.browse(next(iter(self._folders.values()), Path.home()))

    @property
    def title(self) -> str:
        return tr("import.title")

    @property
    def size(self) -> tuple[float, float]:
        return 700, 960 if is_tall(self.area) else 690

    @property
    def busy(self) -> bool:
        return self._list.busy

    @property
    def default_key(self) -> str:
        return f"entry-{self._list.in_view.start}" if self.entries else "up"

    def browse(self, folder: Path) -> None:
        self.folder = folder
        try:
            records, folders = _contents(folder)
            self._remark = "import.none"
        except OSError:
            records, folders, self._remark = [], [], "import.closed"
        self.entries, self._records = [*records, *folders], set(records)
        self._list.count = len(self.entries)
        self._list.jump_to(0)
        self.context.focus.key = None

    def lay_out(self) -> None:
        super().lay_out()
        self._shortcuts, place, listed = rows(
            self.body, 46 if self._folders else 0, 46, REST, gap=Space.LOOSE
        )
        self._up, self._path = columns(place, 56, REST, gap=Space.LOOSE)
        self._list.lay_out(listed)

    def update(self, seconds: float) -> None:
        self._list.update(seconds)

    def body_controls(self) -> list[Control]:
        browse, above = self.browse, self.folder.parent
        folders = [
            Button(
                name, cell, tr(f"import.{name}"), partial(browse, path), Style.CHOICE, on=path == self.folder
            )
            for (name, path), cell in zip(self._folders.items(), grid(self._shortcuts, 3), strict=False)
        ]
        up = Button("up", self._up, "", partial(browse, above), icon="back", tip=tr("import.up"))
        up.enabled = above != self.folder
        return [*folders, up, *self._list.controls(map(self._entry, self._list.in_view))]

    def draw_body(self, canvas: Canvas) -> None:
        canvas.name(
            " / ".join(self.folder.parts[1:][-2:]) or str(self.folder), self._path, TextSize.LARGE, MIST
        )
        if not self.entries:
            canvas.text(tr(self._remark), self._list.view, TextSize.LARGE, MIST, align=CENTRE)

    def _entry(self, index: int) -> Button:
        path = self.entries[index]
        is_record = path in self._records

        def draw(canvas: Canvas, rect: FRect) -> None:
            icon, name = columns(inset(rect, Space.LOOSE, 0), 28, REST)
            canvas.icon("import" if is_record else "next", icon.center, 22, GOLD if is_record else MIST)
            canvas.name(path.name or str(path), name, TextSize.BODY, CREAM if is_record else MIST)

        action = partial(self.go.open_file if is_record else self.browse, path)
        return Button(
            f"entry-{index}", self._list.cell(index), "", action, Style.ROW, once=True, decorate=draw
        )


def _contents(folder: Path) -> tuple[list[Path], list[Path]]:
    """What may be records or households, newest first, and the folders by name."""
    records, folders = [], []
    with os.scandir(folder) as entries:
        for entry in (entry for entry in entries if not entry.name.startswith(".")):
            with suppress(OSError):  # It has gone, or is not ours to see.
                if entry.is_dir():
                    folders.append(Path(entry))
                elif entry.name.lower().endswith((".json", ".json.txt", ".zip")):
                    records.append((entry.stat().st_mtime, Path(entry)))
    folders.sort(key=lambda path: path.name.casefold())
    if sys.platform == "win32" and folder == folder.parent:  # The way to a memory stick.
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase)
        folders[:0] = [drive for drive in drives if drive != folder and os.access(drive, os.R_OK)]
    return [path for _, path in sorted(records, reverse=True)], folders
