"""Descriptions of controls. A scene lists them afresh whenever asked, so none can show a stale state."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto

from pygame import FRect

from game.ui.kit.actions import Action
from game.ui.kit.paint.canvas import Canvas


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    TOOL = auto()  # A small label under an icon.
    CHOICE = auto()  # One of several, of which one is `on`.
    SWITCH = auto()
    ROW = auto()  # A plain ground for what `decorate` draws.


@dataclass
class Control:
    key: str
    rect: FRect
    whole: FRect | None = field(default=None, kw_only=True)  # In a `ScrollList`, whose edge may cut `rect`.
    name: str = field(default="", kw_only=True)  # Where its own words or its tip do not say what it is.


@dataclass
class Button(Control):
    label: str
    action: Callable[[], object]
    style: Style = Style.PLAIN
    _: KW_ONLY
    icon: str | None = None
    picture: str | None = None  # A sprite in full colour, above the label.
    detail: str = ""  # A second, smaller line.
    tip: str = ""  # Names a button that shows only a picture.
    enabled: bool = True
    on: bool = False
    once: bool = False  # A double click presses it only once.
    shortcut: Action | None = None
    decorate: Callable[[Canvas, FRect], object] | None = None

    @property
    def look(self) -> Hashable:
        return self.label, self.style, self.icon, self.picture, self.detail, self.enabled, self.on


@dataclass
class Slider(Control):
    value: int
    maximum: int
    change: Callable[[int], object]
    step: int = 1
    bare: bool = False  # The scene draws it, as a graph for instance.


@dataclass
class NameField(Control):
    text: str
    placeholder: str
    change: Callable[[str], object]

    @property
    def look(self) -> Hashable:
        return self.text, self.placeholder


@dataclass
class Area(Control):
    """A stop for the keyboard focus, such as a board, that the scene draws and operates itself."""

    act: Callable[[Action], bool]
    cursor: Callable[[], Sequence[str]]  # Where the focus is within it, in words.
