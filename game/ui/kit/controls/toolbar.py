"""A grid of small buttons, each an icon over a word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.ui.kit.actions import Action
from game.ui.kit.controls.kinds import Button, Style
from game.ui.kit.layout import Space, grid
from game.ui.kit.text import tr


@dataclass(frozen=True)
class Tool:
    name: str  # Its label is the text `tool.NAME`.
    icon: str
    action: Callable[[], object]
    enabled: bool = True
    shortcut: Action | None = None


def toolbar(rect: FRect, tools: Sequence[Tool]) -> list[Button]:
    cells = grid(rect, len(tools), gap=Space.SNUG)
    return [
        Button(
            tool.name,
            cell,
            tr(f"tool.{tool.name}"),
            tool.action,
            Style.TOOL,
            icon=tool.icon,
            enabled=tool.enabled,
            shortcut=tool.shortcut,
        )
        for tool, cell in zip(tools, cells, strict=True)
    ]
