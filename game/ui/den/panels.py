"""The signs beside the Fox Den board: the risk of the next roll, and the details for those who ask."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.den.descriptions import describe_risk
from game.den.rules import FACES, STOP, Effect, State
from game.ui.den.pieces.die_art import FaceStyle, draw_face
from game.ui.kit.layout import REST, Space, TextSize, columns, grid, inset, rows
from game.ui.kit.paint.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.paint.palette import BARK, INK, RED, TIMBER
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.players import Player

History = Sequence[tuple[State, str]]  # Each move with the position before it.
_SAFE_INK = "#2f5f26"
_LINE = 27
_CHIP = 21
_STYLES = {Effect.PICK_UP: FaceStyle.FULL, Effect.DEN: FaceStyle.DEN}


def draw_risk(canvas: Canvas, rect: FRect, state: State) -> None:
    """The six faces, of which the red ones pick up, and a fox who shows what that would cost."""
    risky = len(state.full_numbers)
    draw_sign(canvas, rect, RED if risky else TIMBER)
    left, picture = columns(inset(rect, Space.LOOSE, Space.CLOSE), REST, 96, gap=Space.TIGHT)
    title, faces = rows(left, 34, REST, gap=0)
    heading = tr("den.risk", chances=risky) if risky else tr("den.risk.none")
    canvas.text(heading, title, TextSize.HEADING, RED if risky else _SAFE_INK, bold=True, align=CENTRE)
    for face, tile in zip(FACES, grid(faces, len(FACES), gap=Space.HAIR), strict=True):
        draw_face(canvas, tile.center, round(min(44, *tile.size)), face, _style(state, face))
    if not risky:
        canvas.sprite("fox-cheer", (picture.centerx, picture.centery - 4), 100)
        return
    canvas.sprite("fox-sit-startled", (picture.centerx - 19, picture.centery - 1), 92)
    bang = picture.right - 27, picture.bottom - 29
    canvas.sprite("den-bang", bang, 64)
    canvas.label(
        f"+{state.pick_up_size}",
        bang,
        TextSize.HEADING if state.pick_up_size < 10 else TextSize.LARGE,
        "#ffffff",
    )
    canvas.describe(rect, lambda: [tr.phrase(describe_risk(state))])


def halves(rect: FRect, first: float) -> list[FRect]:
    """Of the room for details. `first` is the height of the upper one, where they lie above each other."""
    return (
        grid(rect, 2, gap=Space.CLOSE)
        if rect.width > 2 * rect.height
        else rows(rect, first, REST, gap=Space.CLOSE)
    )


def draw_details(
    canvas: Canvas, rect: FRect, players: Sequence[Player], state: State, history: History
) -> None:
    figures, log = halves(rect, 160)
    _draw_figures(canvas, figures, state, history)
    _draw_log(canvas, log, players, history)


def _draw_figures(canvas: Canvas, rect: FRect, state: State, history: History) -> None:
    """Under each face stands how often it has come up, for those who doubt the die."""
    draw_sign(canvas, rect)
    caption, faces, counts, why, den = rows(
        inset(rect, Space.LOOSE, Space.CLOSE), 22, 32, 21, REST, 21, gap=0
    )
    canvas.text(tr("den.times.caption"), caption, TextSize.SMALL, BARK, bold=True)
    rolled = Counter(move for _, move in history)
    for face, tile, count in zip(
        FACES, grid(faces, 6, gap=Space.HAIR), grid(counts, 6, gap=Space.HAIR), strict=True
    ):
        draw_face(canvas, tile.center, 29, face, _style(state, face))
        canvas.text(
            tr("den.times", times=rolled[str(face)]), count.inflate(4, 0), TextSize.SMALL, INK, align=CENTRE
        )
    canvas.describe(
        counts.inflate(8, 0),
        lambda: [tr("describe.rolled", face=face, count=rolled[str(face)]) for face in FACES],
    )
    canvas.text(_why_it_is_risky(state), why, TextSize.SMALL, INK)
    canvas.text(tr("den.in-den", count=state.in_den), den, TextSize.SMALL, INK)


def _why_it_is_risky(state: State) -> str:
    full = [str(number) for number in state.full_numbers]
    if not full:
        return tr("den.risk.none.why")
    numbers = tr("list.or", first=", ".join(full[:-1]), last=full[-1]) if len(full) > 1 else full[0]
    return tr("den.risk.why", numbers=numbers, count=state.pick_up_size)


def _draw_log(canvas: Canvas, rect: FRect, players: Sequence[Player], history: History) -> None:
    draw_sign(canvas, rect)
    title, inner = rows(inset(rect, Space.LOOSE, Space.CLOSE), 24, REST, gap=0)
    canvas.text(tr("den.log"), title, TextSize.SMALL, BARK, bold=True)
    turns = [list(turn) for _, turn in groupby(history[-200:], lambda step: (step[0].round, step[0].player))]
    for row, turn in enumerate(turns[-int(inner.height // _LINE) :]):
        line = FRect(inner.x, inner.y + row * _LINE, inner.width, _LINE)
        portrait, dice, change = columns(line, 24, REST, 38, gap=Space.SNUG)
        first, (last, move) = turn[0][0], turn[-1]
        draw_badge(canvas, players[first.player], portrait)
        rolls = [(state, int(face)) for state, face in turn if face != STOP]
        fitting = int(dice.width // (_CHIP + 2))
        for index, (state, face) in enumerate(rolls[-fitting:]):
            centre = dice.x + index * (_CHIP + 2) + _CHIP / 2, dice.centery
            if index == 0 and len(rolls) > fitting:
                canvas.label("…", centre, TextSize.SMALL, BARK)
            else:
                draw_face(canvas, centre, _CHIP, face, _style(state, face))
        gain = last.play(move).stocks[first.player] - first.stocks[first.player]
        words = f"{gain:+}".replace("-", "−") if gain else "±0"
        canvas.text(words, change, TextSize.BODY, RED if gain > 0 else _SAFE_INK, bold=True, align=RIGHT)
        canvas.describe(
            line, partial(_describe_turn, players[first.player], [move for _, move in turn], words)
        )


def _describe_turn(player: Player, moves: Sequence[str], change: str) -> list[str]:
    faces = ", ".join(move for move in moves if move != STOP)
    return [f"{player.short_name}: {faces} ({change})"]


def _style(state: State, face: int) -> FaceStyle:
    return _STYLES.get(state.effect_of(face), FaceStyle.SAFE)
