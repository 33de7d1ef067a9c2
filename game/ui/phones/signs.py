"""What lies over every scene while the table is open: who is in, and their hellos and cheers."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.phones.host import Host, News
from game.ui.kit.effects import Effects
from game.ui.kit.layout import REST, Space, TextSize, columns, inset
from game.ui.kit.motion import ease_out
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import CREAM, INK, LIME, NIGHT
from game.ui.kit.text import tr
from game.ui.widgets.cards import draw_badge, draw_sign
from game.ui.widgets.faces import named, player_of

_FACE = 24
_MOST_FACES = 8
_NEWS_SECONDS = 2.4
_SLIDE_SECONDS = 0.25
_BELOW_THE_TOOLS = 50
_PLACES = 3  # For news, one below the other.


@dataclass
class _Shown:
    news: News
    place: int
    age: float = 0


class Signs:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self.shown: list[_Shown] = []

    def update(self, host: Host, seconds: float) -> bool:
        """Returns whether they look different now."""
        changed = any(not _SLIDE_SECONDS < shown.age < _NEWS_SECONDS - seconds for shown in self.shown)
        for shown in self.shown:
            shown.age += seconds
        self.shown = [shown for shown in self.shown if shown.age < _NEWS_SECONDS]
        if host.news and (free := set(range(_PLACES)) - {shown.place for shown in self.shown}):
            self.shown.append(_Shown(host.news.popleft(), min(free)))
            self._effects.sounds.play("cluck" if self.shown[-1].news.cheer else "yip")
            return True
        return changed

    def draw(self, canvas: Canvas, host: Host) -> None:
        self._draw_who_is_in(canvas, host)
        for shown in self.shown:
            self._draw_news(canvas, shown)

    def _draw_who_is_in(self, canvas: Canvas, host: Host) -> None:
        """A tab in the corner. A face is dimmed while its phone is away, and ticked once it is ready."""
        players = [(device, seat) for device in host.party.devices for seat in device.players][:_MOST_FACES]
        tab = FRect(-12, -12, 46 + (_FACE + 2) * len(players), _FACE + 18)
        canvas.plate(tab, NIGHT, 12, opacity=0.85)
        canvas.icon("phone", (15, 15), 20, LIME)
        for place, (device, seat) in enumerate(players):
            face = FRect(29 + (_FACE + 2) * place, 3, _FACE, _FACE)
            draw_badge(canvas, player_of(seat), face)
            if not host.is_here(device) or device.name in host.ready:
                canvas.disc(face.center, _FACE / 2, NIGHT, alpha=0.7)
                canvas.icon("check" if host.is_here(device) else "pause", face.center, 15, CREAM)

    def _draw_news(self, canvas: Canvas, shown: _Shown) -> None:
        (seat, cheer), calm = shown.news, self._effects.calm
        sign = FRect(12, 40 + 78 * shown.place, 150 if cheer else 300, 70)
        hidden = 0 if calm else 1 - ease_out(min(1, shown.age / _SLIDE_SECONDS))
        if cheer:
            sign.x -= sign.right * hidden
        else:  # From the other side, where it covers no QR code.
            sign.top += _BELOW_THE_TOOLS
            sign.left = canvas.surface.width / canvas.scale - (sign.width + 12) * (1 - hidden)
        draw_sign(canvas, sign)
        face, rest = columns(inset(sign, Space.CLOSE), 54, REST)
        if seat:
            draw_badge(canvas, player_of(seat), face)
        else:
            canvas.icon("phone", face.center, 36, INK)
        if cheer:
            canvas.sprite(cheer, Vector2(rest.center), 64)
        elif seat:
            canvas.text(
                tr("phone.hello", name=player_of(named(seat)).short_name),
                rest,
                TextSize.HEADING,
                INK,
                bold=True,
            )
