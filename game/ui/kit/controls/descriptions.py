"""What a control is called, and how it stands, in words."""

from game.ui.kit.controls.kinds import Area, Button, Control, NameField, Slider, Style
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.transcript import Transcript
from game.ui.kit.text import tr


def name_of(control: Control, canvas: Canvas) -> str:
    """Its `name`, or else its label, the words that are drawn on it, or its tip. Empty if it has none."""
    if control.name:
        return control.name
    if isinstance(control, NameField):
        return control.placeholder
    if isinstance(control, Button):
        return control.label or _words_on(control, canvas) or control.tip
    return ""


def describe_control(control: Control, canvas: Canvas) -> str:
    parts = [name_of(control, canvas), *_details_of(control)]
    return " · ".join(dict.fromkeys(filter(None, parts)))


def describe_state(control: Control) -> str:
    """Enough for whoever has just heard its name."""
    return " · ".join(_state_of(control) if isinstance(control, Button) else _details_of(control))


def _words_on(button: Button, canvas: Canvas) -> str:
    transcript = Transcript(canvas)
    if button.decorate:
        button.decorate(transcript, button.rect)
    return ", ".join(transcript.lines())


def _details_of(control: Control) -> list[str]:
    match control:
        case Button():
            return [*_state_of(control), control.detail, control.tip]
        case Slider():
            return [tr("control.slider", value=control.value, most=control.maximum)]
        case NameField():
            return [control.text]
        case Area():
            return list(control.cursor())
    return []


def _state_of(button: Button) -> list[str]:
    states = []
    if button.style is Style.SWITCH:
        states.append(tr("control.on" if button.on else "control.off"))
    elif button.on:
        states.append(tr("control.chosen"))
    if not button.enabled:
        states.append(tr("control.disabled"))
    return states
