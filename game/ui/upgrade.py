"""The window that shows how far the data folder's upgrade has come. A quick upgrade needs none."""

import time
from contextlib import closing
from pathlib import Path

import pygame

from game.store import moving
from game.store.settings import Settings
from game.ui.dialogs.working import draw_progress
from game.ui.kit.display import SMALLEST, Display
from game.ui.kit.layout import REST, Space, TextSize, centred, inset, rows
from game.ui.kit.paint.canvas import CENTRE
from game.ui.kit.paint.palette import EDGE, MIST, NIGHT, PANEL
from game.ui.kit.text import tr

_UNSEEN_SECONDS = 0.5
_FRAME_SECONDS = 0.1


def upgrade(home: Path) -> bool:
    """False if the window was closed. The next launch then goes on with it."""
    display, due = None, time.monotonic() + _UNSEEN_SECONDS
    try:
        with closing(moving.prepare(home)) as steps:
            for done, count in steps:
                if time.monotonic() < due:
                    continue
                if not display:
                    tr.use(Settings.load(home).language)
                    display = Display(Settings(window_size=SMALLEST))
                if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get()):
                    return False
                draw(display, done, count)
                due = time.monotonic() + _FRAME_SECONDS
    finally:
        if display:
            display.close()
            pygame.event.clear()  # The game's own window must not hear of this one's end.
    return True


def draw(display: Display, done: int, count: int) -> None:
    if display.window.get_surface().size != display.size:
        display.adopt_size()
    canvas, panel = display.canvas(), centred(display.area, 720, 480)
    canvas.surface.fill(NIGHT)
    canvas.plate(panel, PANEL, 24, EDGE, 2)
    picture, title, text, bar = rows(inset(panel, 40, Space.WIDE), 170, 50, REST, 70)
    canvas.sprite("fox-smug", picture.center, 160)
    canvas.text(tr("upgrade.title"), title, TextSize.TITLE, bold=True, align=CENTRE)
    canvas.text(tr("upgrade.text"), text, TextSize.LARGE, MIST, align=CENTRE)
    draw_progress(canvas, bar, done, count)
    display.window.flip()
