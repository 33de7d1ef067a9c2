"""The frame that pages and dialogs share: a panel with a title and a way back."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.controls.kinds import Button, Control
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, is_tall, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import EDGE, PANEL
from game.ui.kit.text import tr
from game.ui.shell.scene import Scene

FRAME_HEIGHT = 106  # What the title and the padding add to a sheet's body.


class Sheet(Scene):
    """A subclass gives `title`, `body_controls` and `draw_body`."""

    rect: FRect
    heading: FRect
    body: FRect

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def size(self) -> tuple[float, float]:
        """A whole page, unless it is a dialog. The sheet shrinks to the window where that is smaller."""
        return (718, 1068) if is_tall(self.area) else (968, 718)

    @property
    def title_room(self) -> FRect:
        return self.heading

    @property
    def default_key(self) -> str | None:
        return "back"

    def body_controls(self) -> list[Control]:
        return []

    def draw_body(self, canvas: Canvas) -> None:
        """Everything on the sheet that is not a control."""

    def close_and(self, action: Callable[[], object] | None) -> None:
        """In this order, so that the action may open another scene."""
        self.go.back()
        if action:
            action()

    def lay_out(self) -> None:
        self.page_height = self.size[1] + 2 * Space.MARGIN
        self.rect = centred(inset(self.area, Space.MARGIN), *self.size)
        head, self.body = rows(inset(self.rect, Space.WIDE, Space.WIDE), 52, REST, gap=Space.LOOSE)
        if self.is_overlay:
            self.heading, self._way_back = columns(head, REST, 52, gap=Space.LOOSE)
        else:
            self._way_back, self.heading = columns(head, 56, REST, gap=Space.MARGIN)

    def controls(self) -> list[Control]:
        icon, tip = ("close", "close") if self.is_overlay else ("back", "back")
        return [*self.body_controls(), Button("back", self._way_back, "", self.back, icon=icon, tip=tr(tip))]

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(
            self.rect, PANEL, 24, EDGE, 2, opacity=1 if self.is_overlay or canvas.is_strong else 0.95
        )
        canvas.text(self.title, self.title_room, TextSize.TITLE, bold=True)
        canvas.describe(self.heading, lambda: [self.title], first=True)
        self.draw_body(canvas)
