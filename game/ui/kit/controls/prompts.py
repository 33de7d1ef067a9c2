"""Pictures of keys and pad buttons, in the look of the device that was used last."""

from pygame import FRect

from game.ui.kit.actions import IS_MAC, Device
from game.ui.kit.layout import Space, TextSize, inset
from game.ui.kit.paint import svg
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, LIME, MIST, NIGHT, ROSE
from game.ui.kit.text import tr

HEIGHT = 23
_BLUE, _PINK = "#9ccdff", "#f5b3e6"
_FACE_COLOURS = {"a": LIME, "b": ROSE, "x": _BLUE, "y": GOLD}
_PLAYSTATION_SHAPES = {
    "a": ("M-4.5-4.5l9 9m0-9l-9 9", _BLUE),
    "b": ("M-5.2 0a5.2 5.2 0 0 0 10.4 0a5.2 5.2 0 0 0-10.4 0", ROSE),
    "x": ("M-4.5-4.5h9v9h-9z", _PINK),
    "y": ("M0-6l5.5 9.5h-11z", LIME),
}
_CROSS = "M-2.2-6.5h4.4v4.3h4.3v4.4h-4.3v4.3h-4.4v-4.3h-4.3v-4.4h4.3z"
_THREE_LINES = "M-5-4h10m-10 4h10m-10 4h10"
_OTHERS = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "start", "back", "leftstick")
_LEGENDS = {
    Device.XBOX: ("LB", "RB", "LT", "RT", "≡", "Back", "LS"),
    Device.PLAYSTATION: ("L1", "R1", "L2", "R2", "≡", "Share", "L3"),
    Device.NINTENDO: ("L", "R", "ZL", "ZR", "+", "-", "LS"),
}


def legend_of(button: str, device: Device = Device.KEYBOARD) -> str:
    """What is printed on a key or a pad's button."""
    if not device.is_pad:
        return "+".join(map(_key_legend, button.split("+")))
    return _LEGENDS[device][_OTHERS.index(button)] if button in _OTHERS else button[0].upper()


def prompt_width(button: str, device: Device) -> float:
    return max(HEIGHT, 12 + 8.5 * len(legend_of(button, device)))


def draw_prompt(canvas: Canvas, button: str, device: Device, left: float, middle: float) -> None:
    rect = FRect(left, middle - HEIGHT / 2, prompt_width(button, device), HEIGHT)
    canvas.plate(rect, NIGHT, HEIGHT / 2 if device.is_pad else 6, MIST, 1)
    shape = _PLAYSTATION_SHAPES.get(button) if device is Device.PLAYSTATION else None
    if device.is_pad and button not in (*_OTHERS, *_FACE_COLOURS):
        shape = _CROSS, CREAM
    elif legend_of(button, device) == "≡":
        shape = _THREE_LINES, CREAM
    if shape:
        canvas.stamp(canvas.drawing(svg.path(shape[0], stroke=shape[1], stroke_width=1.8), 9), rect.center)
    else:
        colour = _FACE_COLOURS.get(button, CREAM) if device is Device.XBOX else CREAM
        canvas.text(
            legend_of(button, device),
            inset(rect, Space.HAIR, 0),
            TextSize.SMALL,
            colour,
            bold=True,
            align=CENTRE,
        )


def _key_legend(key: str) -> str:
    if key == "command":
        return "Cmd" if IS_MAC else tr("key.control")
    if key == "backspace" and IS_MAC:
        return tr("key.mac-delete")
    return tr(f"key.{key}") if tr.knows(f"key.{key}") else key.upper()
