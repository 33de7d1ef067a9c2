"""What the controls look like."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import SRCALPHA, FRect, Surface

from game.ui.kit.controls.kinds import Button, Control, NameField, Slider, Style
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.paint.canvas import CENTRE, LEFT, Canvas
from game.ui.kit.paint.palette import CREAM, EDGE, GOLD, INK, MIST, NIGHT, WELL

ENTRY_TEXT_SIZE = 20
ENTRY_MARGIN = 12
KNOB = 13
_CLEAR = "#00000000"
_RADIUS = 13
_LIP = 4


@dataclass(frozen=True)
class _Finish:
    fill: tuple[str, str]
    hovered: tuple[str, str]
    lip: str
    ink: str
    rim: str | None = None  # Lifts a green button off dark grass.


_GOLD = _Finish(("#fcd672", "#efb033"), ("#ffe492", "#f7c04a"), "#a56f12", INK)
_GREEN = _Finish(("#3a6f56", "#2f5c47"), ("#3f785d", "#387056"), "#1a382b", CREAM, "#6fa585")
_DISABLED = _Finish(("#1b332e", "#1b332e"), ("#1b332e", "#1b332e"), "#142824", "#86a396")
_PALE = _Finish(("#d9cba6", "#cbbb92"), ("#d9cba6", "#cbbb92"), "#94845e", "#54462c")  # For a sunny table.


def draw_placeholder(canvas: Canvas, field: NameField, rect: FRect) -> None:
    canvas.text(field.placeholder, inset(rect, ENTRY_MARGIN, Space.GAP), TextSize.BODY, _DISABLED.ink)


def draw_control(canvas: Canvas, control: Control, hovered: bool = False, held: bool = False) -> None:
    """A button or a field is one picture, which is kept for as long as it looks the same."""
    if isinstance(control, Slider) and not control.bare:
        _track(canvas, control, control.rect)
    if not isinstance(control, Button | NameField):
        return
    whole = control.whole or control.rect

    def face(size: tuple[int, int]) -> Surface:
        picture = Surface(size, SRCALPHA)
        _paint_face(canvas.onto(picture), control, FRect((0, 0), whole.size), hovered, held)
        return picture

    canvas.picture(("control", control.look, hovered, held), whole, face, shown=control.rect)


def _paint_face(canvas: Canvas, control: Button | NameField, rect: FRect, hovered: bool, held: bool) -> None:
    if isinstance(control, NameField):
        canvas.plate(rect, NIGHT, 10, MIST if hovered else EDGE)
        if control.text:
            canvas.name(control.text, inset(rect, ENTRY_MARGIN, 0), ENTRY_TEXT_SIZE)
        else:
            draw_placeholder(canvas, control, rect)
    elif control.style in (Style.SWITCH, Style.CHOICE, Style.ROW):
        _flat_button(canvas, control, rect, hovered)
    else:
        _raised_button(canvas, control, rect, hovered, held)


def draw_cut(draw: Callable[[Canvas, FRect], object], whole: FRect, canvas: Canvas, shown: FRect) -> None:
    """Only that part of a row's drawing which its list shows."""
    place, part = canvas.pixels(whole), canvas.pixels(shown).clip(canvas.pixels(whole))
    picture = Surface(place.size, SRCALPHA)
    draw(canvas.onto(picture), FRect((0, 0), whole.size))
    if part:
        canvas.blit(picture.subsurface(part.move(-place.x, -place.y)), part.topleft)


def _raised_button(canvas: Canvas, button: Button, rect: FRect, hovered: bool, held: bool) -> None:
    resting = _PALE if button.picture else _DISABLED
    finish = resting if not button.enabled else _GOLD if button.style is Style.PRIMARY else _GREEN
    face = FRect(rect.x, rect.y + (_LIP - 1 if held else 0), rect.width, rect.height - _LIP)
    canvas.plate(face.move_to(bottom=rect.bottom), finish.lip, _RADIUS)
    canvas.plate(face, finish.hovered if hovered else finish.fill, _RADIUS, finish.rim)
    if button.picture:
        picture, words = rows(inset(face, Space.TIGHT, Space.HAIR), REST, 29, gap=0)
        canvas.sprite(button.picture, picture.center, picture.height + 2, 1 if button.enabled else 0.5)
        canvas.text(button.label, words, TextSize.HEADING, finish.ink, bold=True, align=CENTRE)
    elif button.style is Style.TOOL and button.icon:
        picture, words = rows(inset(face, Space.HAIR, Space.TIGHT), REST, 17, gap=0)
        canvas.icon(button.icon, picture.center, 22, finish.ink)
        canvas.text(button.label, words, TextSize.SMALL, finish.ink, bold=True, align=CENTRE)
    else:
        size = min(28, rect.height * 0.42) if button.style is Style.PRIMARY or rect.height > 72 else 19
        _caption(canvas, button, inset(face, Space.GAP, Space.HAIR), size, finish.ink, finish.ink, CENTRE)


def _flat_button(canvas: Canvas, button: Button, rect: FRect, hovered: bool) -> None:
    chosen = button.on and button.style is not Style.SWITCH
    fill = "#27503f" if chosen or (hovered and button.enabled) else WELL
    canvas.plate(rect, fill, _RADIUS, GOLD if chosen else EDGE, 2.5 if chosen else 1)
    inner, ink = inset(rect, Space.LOOSE, Space.HAIR), CREAM if button.enabled else _DISABLED.ink
    if button.style is Style.SWITCH:
        inner, end = columns(inner, REST, 50, gap=Space.CLOSE)
        track = FRect(end.x, end.centery - 14, 50, 28)
        canvas.plate(track, GOLD if button.on else NIGHT, 14, GOLD if button.on else EDGE)
        knob = (track.right - 14 if button.on else track.left + 14, track.centery)
        canvas.disc(knob, 10.5, INK if button.on else MIST)
        if button.on:
            canvas.icon("check", knob, 13, GOLD)
    elif chosen:  # A tick as well, so that the choice does not rest on colour.
        canvas.disc((rect.right - 9, rect.top + 9), 8, GOLD)
        canvas.icon("check", (rect.right - 9, rect.top + 9), 11, INK)
    centred = button.style is Style.CHOICE and not button.detail
    inner = inset(rect, Space.TIGHT, Space.HAIR) if centred else inner
    _caption(canvas, button, inner, 18, ink, MIST, CENTRE if centred else LEFT)


def _caption(
    canvas: Canvas, button: Button, rect: FRect, size: float, ink: str, detail_ink: str, align: float
) -> None:
    if button.icon and not button.label:
        canvas.icon(button.icon, rect.center, min(26, rect.height * 0.7, rect.width), ink)
        return
    icon_size = min(size * 1.2, 28)
    indent = icon_size + 9 if button.icon else 0
    words = FRect(rect.x + indent, rect.y, rect.width - indent, rect.height)
    left = words.left
    if button.detail:
        size = min(size, 21)
        below = FRect(words.x, words.y, words.width, words.height - size * 1.25)
        detail = canvas.fit_text(button.detail, below, TextSize.SMALL, bold=False)
        below.height = len(detail.lines) * detail.size * 1.25 / canvas.scale
        words, below = rows(
            inset(words, 0, (words.height - size * 1.25 - below.height) / 2), size * 1.25, REST, gap=0
        )
        left = canvas.text(button.detail, below, detail.size / canvas.scale, detail_ink, align=align).left
    covered = canvas.text(button.label, words, size, ink, bold=True, align=align)
    if button.icon:
        left = min(left, covered.left) if button.detail else covered.left
        canvas.icon(button.icon, (left - 9 - icon_size / 2, rect.centery), icon_size, ink)


def _track(canvas: Canvas, slider: Slider, rect: FRect) -> None:
    """pygame-gui's own track cannot be filled up to the knob."""
    track = inset(rect, KNOB, rect.height / 2 - 5)
    filled = track.width * slider.value / max(1, slider.maximum)
    canvas.plate(track, NIGHT, 5, EDGE, 1)
    canvas.plate(track.move_to(width=max(10, filled)), GOLD, 5)


def draw_tip(canvas: Canvas, button: Button, area: FRect) -> None:
    """pygame-gui's tips parse HTML, and show only under the mouse."""
    box = FRect(0, 0, 24 + 8.6 * len(button.tip), 28).move_to(midbottom=button.rect.midtop).move(0, -8)
    if box.top < 0:
        box.top = button.rect.bottom + 8
    box.clamp_ip(inset(area, Space.TIGHT))
    canvas.plate(box, CREAM, 9)
    canvas.text(button.tip, inset(box, Space.TIGHT, 0), TextSize.SMALL, INK, bold=True, align=CENTRE)


def theme(scale: float) -> dict[str, object]:
    """For pygame-gui, whose themes are in pixels. A button shows nothing but its images."""

    def block(fill: str, lit: str, rim: str = _CLEAR, /, **misc: object) -> dict[str, object]:
        fills = {"dark": fill, "normal": fill, "disabled": fill, "hovered": lit, "active": lit}
        colours = {f"{state}_bg": colour for state, colour in fills.items()}
        colours |= {f"{state}_border": rim for state in ("normal", "hovered", "active")}
        misc = {"shape": "rectangle", "border_width": 0, "shadow_width": 0, "enable_arrow_buttons": 0, **misc}
        return {"colours": colours, "misc": {name: str(value) for name, value in misc.items()}}

    rounded = {"shape": "rounded_rectangle", "shape_corner_radius": round(5 * scale)}
    knob = {"shape": "ellipse", "border_width": round(2 * scale)}
    return {
        "button": block(_CLEAR, _CLEAR),
        "horizontal_slider": block(_CLEAR, _CLEAR, sliding_button_width=round(2 * KNOB * scale)),
        "horizontal_slider.#sliding_button": block(_CLEAR, _CLEAR),
        "#knobbed.#sliding_button": block(CREAM, "#ffffff", GOLD, **knob),
        "vertical_scroll_bar": block(NIGHT, NIGHT, **rounded),
        "vertical_scroll_bar.#sliding_button": block(_GREEN.hovered[0], GOLD, **rounded),
    }
