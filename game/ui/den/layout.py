"""The layout of the Fox Den table."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.den.pieces.camp import Camp
from game.ui.kit.layout import PANEL_BELOW, REST, Space, centred, columns, grid, inset, is_low, is_tall, rows

_MARGIN = 12
_FOOT = 104
_TRAIL = 56
_SIGN = 56
_REMARK = 58
_TOOLS = 56


@dataclass(frozen=True)
class DenLayout:
    camps: list[Camp]
    status: FRect
    tools: FRect
    trail: FRect
    wheel: FRect
    risk: FRect
    die: Vector2
    actions: FRect
    details: FRect | None


def arrange(area: FRect, seats: int, details: bool, wordy: bool) -> DenLayout:
    """`wordy` makes room for the longer texts and the four tools of a lesson or a review."""
    if is_low(area):
        return _low(inset(area, Space.CLOSE), seats, details)
    tall, area = is_tall(area), inset(area, _MARGIN)
    if tall:
        return _standing(centred(area, 900, 1400), seats, details, wordy)
    return _lying(centred(area, 1420, 900), seats, details, wordy)


def _lying(area: FRect, seats: int, details: bool, wordy: bool) -> DenLayout:
    side = min(280, 196 + (area.width - 976) * 0.24)
    left, middle, right = columns(area, side, REST, max(side, 244 * details), gap=Space.SNUG)
    status, trail, wheel, _ = rows(middle, 88 if wordy else 78, _TRAIL, REST, _FOOT, gap=0)
    tools = FRect(0, 0, 272 if wordy else 196, _TOOLS).move_to(topright=area.topright)
    status = centred(status, 680 if wordy else 600, status.height)
    status.right = min(status.right, tools.left - 8)
    foot = FRect(0, 0, min(area.width, 900), _FOOT).move_to(midbottom=area.midbottom)
    risk, die, actions = columns(foot, REST, 136, REST, gap=0)
    top = status.height if wordy and not details else _TOOLS
    left, right = (rows(column, top, REST, _FOOT, gap=Space.CLOSE)[1] for column in (left, right))
    if details:
        camps = _column(left.union(left.move_to(top=area.top)) if seats > 2 else left, seats, seats, False)
        status.left = max(status.left, left.right + 6) if seats > 2 else status.left
        status.width = min(status.width, tools.left - 8 - status.left)
    else:  # Clockwise round the board, as at a real table.
        lines = math.ceil(seats / 2)
        camps = [*_column(left, lines, lines, False)[::-1], *_column(right, seats // 2, lines, True)]
    trail = centred(inset(trail, Space.GAP, 0), 620, _TRAIL)
    tray = die.center + Vector2(0, -6)
    return DenLayout(camps, status, tools, trail, wheel, risk, tray, actions, right if details else None)


def _standing(area: FRect, seats: int, details: bool, wordy: bool) -> DenLayout:
    across = seats if seats <= 3 else math.ceil(seats / 2)
    down = math.ceil(seats / across)
    height = (270 if down == 1 else 310) + (area.height - 1076) * 0.4 - 60 * details
    head, trail, wheel, cells, panel, foot = rows(
        area, 116 if wordy else 96, _TRAIL, REST, height, 172 * details, _FOOT, gap=Space.TIGHT
    )
    status, tools = columns(head, REST, 272 if wordy else 196, gap=Space.CLOSE)
    risk, actions = grid(foot, 2)
    wheel = rows(wheel, 0 if details else 50, REST, 36, gap=0)[1]  # Below the treetops, and behind the die.
    return DenLayout(
        [_camp(cell, cell.centerx > area.centerx + 1) for cell in grid(cells, across, down, 8)[:seats]],
        status,
        tools.move_to(height=_TOOLS),
        centred(trail, 620, _TRAIL),
        wheel,
        risk,
        wheel.midbottom + Vector2(0, -16),
        actions,
        inset(panel, 0, Space.TIGHT) if details else None,
    )


def _low(area: FRect, seats: int, details: bool) -> DenLayout:
    """For large print. The trail gives way, and the foxes wait behind their player's sign."""
    table, below = rows(area, REST, PANEL_BELOW if details else 0, gap=0)
    upper, signs = rows(table, REST, _SIGN, gap=Space.CLOSE if seats <= 4 else 34)
    left, right = columns(upper, REST, 360, gap=Space.CLOSE)
    status, risk, actions, tools = rows(right, REST, 84, 104 if details else 84, _TOOLS, gap=Space.SNUG)
    wheel = rows(left, REST, 64, gap=0)[0]
    camps = []
    for cell in grid(centred(signs, 250 * seats, _SIGN), seats, gap=Space.SNUG):
        if seats > 4:  # Too narrow for a face beside the sign.
            portrait, sign = FRect(cell.left, cell.top - 36, 42, 42), cell
        else:
            portrait, sign = columns(cell, _SIGN + 4, REST, gap=0)
        remark = FRect(0, 0, 260, _REMARK).move_to(midbottom=portrait.midtop).clamp(left)
        die = Vector2(left.centerx, left.bottom - 50)
        camps.append(Camp(portrait, sign, inset(sign, Space.CLOSE), remark, die, False))
    out_of_sight = FRect(0, -4 * _TRAIL, 620, _TRAIL)
    figures = rows(below, 0, REST)[1] if details else None
    return DenLayout(camps, status, tools, out_of_sight, wheel, risk, camps[0].hand, actions, figures)


def _column(column: FRect, seats: int, lines: int, faces_left: bool) -> list[Camp]:
    """The seats are as high as if there were `lines` of them."""
    if lines == 2:  # Keeps the blankets below the horizon.
        column = rows(column, 36, REST, gap=0)[1]
    height = (column.height - 6 * (lines - 1)) / lines
    used = centred(column, column.width, height * seats + 6 * (seats - 1))
    return [_camp(cell, faces_left) for cell in grid(used, 1, seats, 6)]


def _camp(cell: FRect, faces_left: bool) -> Camp:
    """The player sits on top of their sign where there is room, and else beside it."""
    inward = -1 if faces_left else 1
    if cell.height > 400 and cell.height > cell.width:
        remark, portrait, sign, blanket = rows(cell, _REMARK - 8, 146, _SIGN + 4, REST, gap=0)
        portrait, sign = centred(portrait, 150, 146).move_to(h=150), centred(sign, 190, sign.height)
        hand = portrait.center + Vector2(inward * 84, 40)
        return Camp(portrait, sign, blanket, remark.move_to(h=_REMARK), hand, faces_left)
    side = max(64, min(130, cell.height * 0.46, cell.width * 0.4))
    head, blanket = rows(cell, side * 0.88, REST, gap=0)
    portrait = FRect(head.right - side if faces_left else head.x, head.y - 4, side, side)
    height = min(_SIGN, head.height - 6)
    sign = FRect(portrait.right, head.bottom - height, min(190, head.width - side), height)
    if faces_left:
        sign.right = portrait.left
    remark = FRect(0, 0, cell.width, _REMARK).move_to(bottomleft=cell.bottomleft)
    hand = Vector2(blanket.centerx + inward * (blanket.width / 2 - 14), sign.bottom + 30)
    return Camp(portrait, sign, blanket, remark, hand, faces_left)
