"""The end of the journey: all four characters on the summit, a trophy, and a look back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.jobs import Job
from game.core.teaching.story import Mood
from game.core.text.phrases import Phrase
from game.modes.journey.journey import Journey, Trophy
from game.modes.journey.stages import REGIONS
from game.ui.journey import summit
from game.ui.journey.look_back import draw_snapshot
from game.ui.journey.parts import draw_speech, talk_buttons
from game.ui.kit.audio.music import Tune
from game.ui.kit.controls.kinds import Control
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_low, is_tall, rows
from game.ui.kit.motion import approach, ease_out
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, RED
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.actor import Actor
from game.ui.widgets.cards import speaker_room
from game.ui.widgets.players import Player

_PIP, _HAZEL, _BRAMBLE, _VESPER = (region.host for region in REGIONS)
_PERSON = ""
_LINE_UP = (_HAZEL, _PIP, _PERSON, _VESPER, _BRAMBLE)
_CLIMB_SECONDS = 0.6
_FALL_SECONDS = 1.4  # Of a trophy, out of the sky.
_FIREWORKS = 9
_FIREWORK_SECONDS = 0.4
_SNAPSHOT_SECONDS = 0.6
_CONSTELLATION_SECONDS = 3


class _Page(NamedTuple):
    """With no speaker it is the look back."""

    speaker: str
    line: Phrase
    mood: Mood = Mood.CALM
    trophy: Trophy | None = None  # That is handed over.
    lights_stars: bool = False


_SUMMIT = (
    _Page(_VESPER, Phrase("talk.mountain.after.1"), Mood.SHOCKED),
    _Page(_PIP, Phrase("finale.easy"), Mood.WAVE),
    _Page(_HAZEL, Phrase("finale.medium"), Mood.FRET),
    _Page(_BRAMBLE, Phrase("finale.hard"), Mood.CONGRATULATE),
    _Page(_VESPER, Phrase("talk.mountain.after.2"), trophy=Trophy.SUMMIT),
    _Page("", Phrase("finale.look-back")),
)
_STARS = (
    _Page(_VESPER, Phrase("finale.stars.1"), Mood.WAVE, lights_stars=True),
    _Page(_PIP, Phrase("finale.stars.2"), trophy=Trophy.STARS),
)


def _pages_for(trophies: Sequence[Trophy], journey: Journey) -> list[_Page]:
    pages = [*(_SUMMIT if Trophy.SUMMIT in trophies else ()), *(_STARS if Trophy.STARS in trophies else ())]
    if journey.stars_to_come:
        pages.append(_Page(_HAZEL, Phrase("finale.to-come", {"count": journey.stars_to_come}), Mood.PONDER))
    return [*pages, _Page(_VESPER, Phrase("talk.mountain.after.3"), Mood.WAVE)]


class Finale(Scene):
    is_lively = is_personal = True
    page_height = 0
    theme, backdrop, tune = "mountain", "den", Tune.SUMMIT.value

    def __init__(
        self,
        context: Context,
        journey: Journey,
        trophies: Sequence[Trophy],
        person: Player,
        memories: Job,
        then: Callable[[], object],
    ) -> None:
        """`trophies` are those to hand over, and `memories` is at work on `recall`."""
        super().__init__(context)
        self._journey, self._person, self._memories, self._then = journey, person, memories, then
        self._pages, self._number, self._age = _pages_for(trophies, journey), 0, 0.0
        self._held = None if Trophy.SUMMIT in trophies else Trophy.SUMMIT
        self._arrived = {_PERSON, _VESPER} if Trophy.SUMMIT in trophies else set(_LINE_UP)
        self._heights = dict.fromkeys(_LINE_UP, 0.0)  # From 0, behind the snow, to 1.
        self._stars_lit = 0.0
        self._rng = Random(0)

    @property
    def page(self) -> _Page:
        return self._pages[self._number]

    @property
    def busy(self) -> bool:
        is_climbing = any(height != self._height_for(name) for name, height in self._heights.items())
        is_acting = any(actor.busy for actor in self._actors.values())
        return is_climbing or is_acting or self._age < self._page_seconds or 0 < self._stars_lit < 1

    @property
    def default_key(self) -> str:
        return "next"

    @property
    def speaker_room(self) -> FRect | None:
        return speaker_room(self._sign) if self.page.speaker else None

    @property
    def _page_seconds(self) -> float:
        if self.page.trophy:
            return _FALL_SECONDS + _FIREWORKS * _FIREWORK_SECONDS
        return _CLIMB_SECONDS if self.page.speaker else _SNAPSHOT_SECONDS * (len(REGIONS) + 1)

    def leave(self) -> None:
        self._memories.cancel()

    def lay_out(self) -> None:
        area, effects = self.area, self.context.effects
        self._snow = rows(area, REST, max(216, area.height * 0.315), gap=0)[1]
        title, album, foot = rows(inset(area, Space.MARGIN), 64, REST, 64, gap=Space.LOOSE)
        self._title, self._foot = centred(title, 620, 64), centred(foot, 700, 64)
        self._sign = self._foot.move_to(height=124, bottom=foot.top - Space.GAP)
        is_standing = is_tall(area) and not is_low(area)
        self._album = grid(album, 2, 2) if is_standing else grid(centred(album, 1240, 460), len(REGIONS))
        step = min(210, area.width / 5.3, area.height / 4.2)
        self._actors: dict[str, Actor] = {}
        for index, name in enumerate(_LINE_UP, start=-2):
            size, x = step * (1.15 if name else 1.3), area.centerx + step * index * 1.03
            square = FRect(0, 0, size, size).move_to(midbottom=(x, summit.snow_line(self._snow, x) + 24))
            portrait, hat = (f"level-{name}", 0) if name else (self._person.portrait, self._person.hat)
            self._actors[name] = actor = Actor(portrait, square, effects, hat=hat)
            for mood in Mood:
                self.context.display.canvas().prepare_sprite(actor.picture(mood), size)
        self._places = {name: actor.place.copy() for name, actor in self._actors.items()}
        self._head = self._places[_PERSON] - Vector2(0, step * 0.6)
        if is_low(area):  # The trophy takes the room of its title.
            title = title.move_to(height=0)
        self._trophy_size = min(260, self._head.y - title.bottom - Space.GAP)
        sky = FRect(0, title.bottom, area.width, self._head.y - title.bottom)
        # Above the trophy where there is room, and else beside it.
        room = rows(sky, REST, self._trophy_size)[0] if is_standing else columns(sky, REST, 300, REST)[0]
        self._constellation = centred(inset(room, Space.WIDE), 240, 240)
        self._direct(0)

    def controls(self) -> list[Control]:
        is_last = self._number + 1 == len(self._pages)
        return talk_buttons(self._foot, self._go_on, None if is_last else self._then)

    def back(self) -> None:
        self._then()

    def update(self, seconds: float) -> None:
        before = self._age
        if self.page.speaker or self._memories.done:  # The album waits for its snapshots.
            self._age += seconds
        self._sound_off(before)
        if self.page.lights_stars or self._stars_lit:
            self._stars_lit = approach(self._stars_lit, 1, seconds / _CONSTELLATION_SECONDS)
        self._direct(seconds)

    def draw(self, canvas: Canvas) -> None:
        page = self.page
        summit.draw_sky(canvas, self.area)
        if self._stars_lit:
            summit.draw_constellation(canvas, self._constellation, self._stars_lit)
        if page.speaker:
            self._draw_trophy(canvas)
        for name, actor in self._actors.items():
            if self._heights[name]:
                actor.draw(canvas)
        summit.draw_snow(canvas, self._snow)
        if page.speaker:
            draw_speech(canvas, self._sign, page.speaker, tr.phrase(page.line))
        else:
            self._draw_album(canvas)
        if not page.speaker or (page.trophy and self._age >= _FALL_SECONDS and not is_low(self.area)):
            words = tr(f"trophy.{page.trophy.value}") if page.trophy else tr.phrase(page.line)
            canvas.plate(self._title, RED, 32, CREAM, 3)
            canvas.text(words, inset(self._title, Space.WIDE, 0), TextSize.HERO, bold=True, align=CENTRE)

    def _go_on(self) -> None:
        if self._number + 1 == len(self._pages):
            self._then()
            return
        self._held = self.page.trophy or self._held
        self._number, self._age = self._number + 1, 0
        self._arrived.add(self.page.speaker)

    def _height_for(self, name: str) -> bool:
        return name in self._arrived and bool(self.page.speaker)

    def _direct(self, seconds: float) -> None:
        page, step = self.page, 1 if self.context.effects.calm else seconds / _CLIMB_SECONDS
        for name, actor in self._actors.items():
            self._heights[name] = height = approach(self._heights[name], self._height_for(name), step)
            actor.place = self._places[name] + Vector2(0, actor.size * (1 - ease_out(height)))
            if page.trophy:
                actor.feel(Mood.CHEER if self._age >= _FALL_SECONDS else Mood.SHOCKED)
            elif name == _PERSON:
                actor.feel(Mood.CHEER if self._held else Mood.GRIN)
            else:
                actor.feel(page.mood if name == page.speaker else Mood.CALM)
            actor.update(seconds)

    def _sound_off(self, before: float) -> None:
        """Whatever is to be heard or to burst since then."""
        page, effects = self.page, self.context.effects

        def is_due(moment: float) -> bool:
            return before <= moment < self._age

        if page.speaker and is_due(0):
            effects.sounds.play(f"remark-{page.speaker}")
        if not page.speaker:
            for count in range(1, len(REGIONS) + 1):
                if is_due(count * _SNAPSHOT_SECONDS):
                    effects.sounds.play(f"streak{count + 2}")
        if page.trophy and is_due(_FALL_SECONDS):
            effects.sounds.play("win")
            effects.particles.celebrate(self.area)
        if page.trophy and any(is_due(_FALL_SECONDS + n * _FIREWORK_SECONDS) for n in range(_FIREWORKS)):
            place = Vector2(
                self._rng.uniform(0.1, 0.9) * self.area.width, self._rng.uniform(0.3, 0.9) * self._head.y
            )
            effects.particles.burst(self._rng.choice(("spark", "star")), place, 14, speed=460)

    def _draw_trophy(self, canvas: Canvas) -> None:
        if not (trophy := self.page.trophy or self._held):
            return
        size, is_falling = self._trophy_size, self.page.trophy and not self.context.effects.calm
        fallen = min(1, self._age / _FALL_SECONDS) if is_falling else 1
        place = self._head - Vector2(
            0, size / 2 + self._actors[_PERSON].lift + self._head.y * (1 - ease_out(fallen))
        )
        canvas.sprite("glory", place, size * 2, fallen)
        canvas.sprite(f"trophy-{trophy.value}", place, size)

    def _draw_album(self, canvas: Canvas) -> None:
        memories = self._memories.result if self._memories.done else {}
        for index, (region, cell) in enumerate(zip(REGIONS, self._album, strict=True), start=1):
            if self._age >= index * _SNAPSHOT_SECONDS:
                draw_snapshot(canvas, cell, region, self._journey, memories.get(region.id))
