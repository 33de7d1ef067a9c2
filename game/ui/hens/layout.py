"""The layout round the Fox and Hens board. The yard fills the window, with a player on each side."""

from dataclasses import dataclass, replace

from pygame import FRect, Vector2

from game.hens.board import Rules
from game.ui.hens.yard.geometry import Geometry
from game.ui.kit.layout import (
    LARGE_PRINT,
    PANEL_BELOW,
    REST,
    Space,
    centred,
    columns,
    grid,
    inset,
    is_low,
    is_tall,
    rows,
)

_BUTTON, _BUBBLE, _PLATE = 52, 62, 58
_TIP = 90  # Three lines.
_EAVES = 2.0  # How far the henhouse reaches to each side, in cells.


@dataclass(frozen=True)
class Corner:
    """A player's part of the screen, from top to bottom."""

    remark: FRect
    portrait: FRect
    plate: FRect


@dataclass(frozen=True)
class HensLayout:
    board: FRect
    corners: tuple[Corner, Corner]  # The hens' and the foxes'.
    status: FRect
    button: FRect
    panel: FRect | None  # The move list, or whatever a scene puts there. The button lies on its top.
    tools: FRect
    notices: FRect  # Clear of the pieces, and of the windows that count the hens.
    spare: FRect | None  # Where the panel would be.


def arrange(area: FRect, rules: Rules, turned: bool, with_panel: bool, tools_height: float) -> HensLayout:
    if is_low(area):
        return _arrange_low(area, rules, turned, with_panel, tools_height)
    if is_tall(area):
        area = centred(inset(area, Space.MARGIN), 900, 1300)
        yard, foot = rows(area, REST, 290 if with_panel else 140)
        left, right = grid(foot, 2)
        if with_panel:
            (status, tools), middle = rows(left, REST, tools_height), right
        else:
            status, (middle, tools) = left, rows(right, REST, tools_height)
        fitted = Geometry(tuple(yard), rules, turned).rect
        board = Geometry(tuple(fitted.move(0, (yard.bottom - fitted.bottom) * 0.6)), rules, turned)
        corners = _corners(yard, board)
    elif with_panel:
        area = centred(inset(area, Space.MARGIN, Space.CLOSE), 1300, 900)
        yard, side = columns(area, REST, min(380, max(316, area.width - 820)), gap=Space.LOOSE)
        status, middle, tools = rows(inset(side, 0, Space.CLOSE), 150, REST, tools_height)
        board = Geometry(tuple(yard), rules, turned)
        corners = _corners(yard, board)
    else:
        area = centred(inset(area, Space.MARGIN, Space.CLOSE), 1340, 900)
        yard, side = columns(area, REST, min(310, max(280, (area.width - 668) / 2)), gap=Space.LOOSE)
        fitted = Geometry(tuple(yard), rules, turned).rect
        # In the middle of the window, if that leaves room for the side.
        board = Geometry(tuple(fitted.move_to(centerx=area.centerx).clamp(yard)), rules, turned)
        corners = _corners(area, board, side.width)
        side.top, side.height = (top := corners[1].plate.bottom + 2 * Space.GAP), area.bottom - 8 - top
        status, middle, tools = rows(side, 150, REST, tools_height)
    button = middle.move_to(height=_BUTTON)
    notices = middle.move_to(height=max(middle.height, _TIP), bottom=middle.bottom)
    panel, spare = (middle, None) if with_panel else (None, middle)
    return HensLayout(board.rect, corners, status, button, panel, tools, notices, spare)


def _arrange_low(
    area: FRect, rules: Rules, turned: bool, with_panel: bool, tools_height: float
) -> HensLayout:
    """For large print. The board keeps its size, and all words stand beside it."""
    has_panel = with_panel and area.height >= LARGE_PRINT[1] + PANEL_BELOW
    table, below = rows(inset(area, Space.CLOSE), REST, PANEL_BELOW if has_panel else 0, gap=0)
    yard, side = columns(table, min(table.height * 0.88, table.width - 310), REST, gap=Space.LOOSE)
    board = Geometry(tuple(yard), rules, turned)
    plates, status, middle, tools = rows(side, _PLATE + 8, 190, REST, tools_height, gap=Space.CLOSE)
    plates_by_side = grid(inset(plates, Space.CLOSE, Space.TIGHT), 2, gap=Space.WIDE)
    hens, foxes = (
        replace(corner, plate=plate)
        for corner, plate in zip(_corners(yard, board), plates_by_side, strict=True)
    )
    button = middle.move_to(height=_BUTTON)
    panel = rows(below, 0, REST)[1] if has_panel else None
    return HensLayout(
        board.rect, (hens, foxes), status, button, panel, tools, middle, None if panel else middle
    )


def arrange_in_column(area: FRect, rules: Rules) -> HensLayout:
    """For a board that stands beside others. The players look on from its upper corners."""
    status, plates, yard, foot = rows(area, 92, 56, REST, 52, gap=Space.SNUG)
    board = Geometry(tuple(yard), rules, False)
    side = min(130, (yard.width - 3.6 * board.cell) / 2, 3 * board.cell)
    left = FRect(0, 0, side, side).move_to(topleft=(yard.left, max(yard.top, board.rect.top - side / 2)))
    remark = FRect(yard.left, left.bottom, yard.width / 2, 58)
    hens, foxes = grid(inset(plates, Space.CLOSE, 0), 2, gap=Space.MARGIN)
    corners = (
        Corner(remark, left, hens),
        Corner(remark.move_to(right=yard.right), left.move_to(right=yard.right), foxes),
    )
    button, tools = columns(foot, REST, 204, gap=Space.SNUG)
    return HensLayout(board.rect, corners, status, button, None, tools, status, None)


def _corners(area: FRect, board: Geometry, widest: float = 290) -> tuple[Corner, Corner]:
    """The two upper corners that the board leaves free. Both players are drawn equally large."""
    house_left, house_right = (board.point(Vector2(side * _EAVES, 0)).x for side in (-1, 1))
    widths = [min(width, widest) for width in (house_left - area.left, area.right - house_right)]
    beside_the_board = board.rect.left - area.left > 200
    lawn = board.point(Vector2(0, -2.6 if board.rules.board == 37 else -1.82)).y
    floor = max(lawn, area.top + 296) if beside_the_board else lawn
    size = min(176, max(64, floor - area.top - _BUBBLE - _PLATE + 8), min(widths) - 16)
    top = max(area.top, floor - _BUBBLE - size - _PLATE + 8)

    def corner(column: FRect) -> Corner:
        remark = FRect(0, top, max(190, column.width), _BUBBLE).move_to(centerx=column.centerx).clamp(area)
        portrait = FRect(0, remark.bottom, size, size).move_to(centerx=column.centerx)
        plate = FRect(0, portrait.bottom - 4, min(220, column.width - 10), _PLATE).move_to(
            centerx=column.centerx
        )
        return Corner(remark, portrait, plate)

    return corner(area.move_to(width=widths[0])), corner(FRect(area.right - widths[1], 0, widths[1], 1))
