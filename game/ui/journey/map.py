"""The map, on which a person's animal walks from stage to stage."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.teaching.story import Mood
from game.modes.journey.journey import Journey, Trophy
from game.modes.journey.stages import REGIONS, STARS_A_STAGE, Region, Stage, all_stages, duel_of, stages_in
from game.store.people import People
from game.ui.journey.land import LandPicture
from game.ui.journey.parts import draw_star, emblem_of, title_of
from game.ui.journey.summit import draw_constellation
from game.ui.journey.trail import STAGE_RADIUS, WALKER_SHORT, trail_for
from game.ui.kit.actions import DIRECTIONS, PRESS, Action
from game.ui.kit.controls.kinds import Area, Button, Control, Style
from game.ui.kit.gesture import Gesture
from game.ui.kit.layout import REST, Space, TextSize, columns, inset, rows
from game.ui.kit.motion import approach, hump
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, INK, OUTLINE
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.actor import Actor
from game.ui.widgets.cards import draw_sign
from game.ui.widgets.faces import face_button, player_of, seat_among

_WALKER, _HOST = 70, 84
_STAGES_A_SECOND = 1.3
_HOPS_A_STAGE = 3
_SHUT, _PASSED = "#4c5866", "#3fa0b4"


class MapWays(NamedTuple):
    card: Callable[[Stage], None]
    rewards: Callable[[], None]
    finale: Callable[[], None]


class MapScene(Scene):
    is_lively = is_personal = True

    def __init__(
        self,
        context: Context,
        people: People,
        land: LandPicture,
        ways: MapWays,
        coming_from: Stage | None = None,
    ) -> None:
        super().__init__(context)
        self._people, self._ways = people, ways
        self._land, self._is_on_top = land, False
        self._pointed_at: Stage | None = None
        self._opens_on_arrival = False
        self._find_person()
        self.chosen = coming_from or self.journey.next_stage()
        # Where the walker is, counted in stages.
        self._walked = float(self.chosen.number if coming_from else self.chosen.number - 1)

    @property
    def busy(self) -> bool:
        return self._walked != self.chosen.number or self._opens_on_arrival or not self._land.is_ready

    @property
    def default_key(self) -> str:
        return "path"

    @property
    def notice_room(self) -> FRect:
        """In the sky, where it hides no stage."""
        return self._bar_cells()[3]

    def instruction(self) -> list[str]:
        return [self._describe_stage(self.chosen)]

    def gesture(self) -> Gesture | None:
        place = self.trail.place_of(self.chosen)
        return Gesture(((place.x, place.y),)) if self.journey.is_new_to_it and not self.busy else None

    def enter(self) -> None:
        self.lay_out()
        self.scrolled = self._walker.place.y - self.context.display.view.height / 2

    def walk_to(self, stage: Stage, then_open: bool = False) -> None:
        self.chosen, self._opens_on_arrival = stage, then_open

    def lay_out(self) -> None:
        before = self.journey.progress
        self._find_person()
        if self.journey.progress is not before:
            self.walk_to(self.journey.next_stage())
        self.trail, self._is_on_top = trail_for(self.area.size), False
        self._land.find()
        self._open = [stage for stage in all_stages() if self.journey.is_open(stage)]
        effects, player = self.context.effects, player_of(self._person.seat())
        self._walker = Actor(player.portrait, FRect(0, 0, _WALKER, _WALKER), effects, hat=player.hat)
        self._hosts = []
        for region in REGIONS:
            duel = duel_of(region)
            square = FRect(0, 0, _HOST, _HOST).move_to(
                midbottom=tuple(self.trail.place_of(duel) - Vector2(0, 6))
            )
            mood = Mood.WAVE if self.journey.has_won(duel) else Mood.CALM
            self._hosts.append(Actor(f"level-{region.host}", square, effects, mood))
        self._place_walker()

    def controls(self) -> list[Control]:
        back, person, trophy, _, rewards, below = self._bar_cells()
        stars = tr("journey.stars", stars=self.journey.star_count, most=STARS_A_STAGE * len(all_stages()))
        controls: list[Control] = [
            Area(
                "path", below, self._steer, lambda: [self._describe_stage(self.chosen)], name=tr("tool.map")
            ),
            Button("back", back, "", self.back, icon="back", tip=tr("back")),
            face_button(
                "person", person, seat_among(self._person, self._people.present), self.go.choose_person
            ),
            Button(
                "rewards",
                rewards,
                tr("rewards.title"),
                self._ways.rewards,
                Style.PLAIN,
                icon="gift",
                detail=stars,
            ),
        ]
        if self.journey.trophies:
            best = self.journey.trophies[-1].value
            tip = f"{tr(f'trophy.{best}')} · {tr('finale.again')}"
            draw = partial(_draw_trophy, best)
            controls.append(
                Button("trophy", trophy, "", self._ways.finale, Style.CHOICE, tip=tip, decorate=draw)
            )
        return controls

    def touch(self, touch: Touch, point: Vector2) -> None:
        nearest = min(all_stages(), key=lambda stage: self.trail.place_of(stage).distance_to(point))
        is_near = self.trail.place_of(nearest).distance_to(point) < 2 * STAGE_RADIUS
        on_sign = self._name_sign(self.chosen).collidepoint(point) and self._pointed_at in (None, self.chosen)
        on_walker = self._walker.place.distance_to(point) < _WALKER / 2
        self._pointed_at = self.chosen if on_sign or on_walker else nearest if is_near else None
        if touch is Touch.PRESS and (stage := self._pointed_at):
            self._pointed_at = None
            self._choose(stage)

    def update(self, seconds: float) -> None:
        if self._walked != self.chosen.number:
            self.context.display.reveal(FRect(0, 0, 1, 2 * _WALKER).move_to(center=self._walker.place))
        self._is_on_top = True
        if not self._land.is_ready:
            return
        goal = self.chosen.number
        pace = _STAGES_A_SECOND * max(1, 4 * abs(goal - self._walked) - 3) * self.context.effects.pace
        self._walked = approach(self._walked, goal, math.inf if self.context.effects.calm else seconds * pace)
        self._place_walker()
        for actor in (self._walker, *self._hosts):
            actor.update(seconds)
        if self._opens_on_arrival and self._walked == goal:
            self._opens_on_arrival = False
            self._ways.card(self.chosen)

    def draw(self, canvas: Canvas) -> None:
        is_hurried = bool(canvas.frame and canvas.frame.is_hurried)
        # Under a dialog the map is drawn only once, so it cannot fill its picture in later.
        if land := self._land.find(wait=not (is_hurried or self._is_on_top)):
            canvas.blit(land, (0, 0))
        elif canvas.frame and is_hurried:
            canvas.frame.is_whole = False
        for region in REGIONS:
            self._draw_region_sign(canvas, region)
        self._draw_trophies(canvas)
        for actor in (*self._hosts, self._walker):
            actor.draw(canvas)
        for stage in all_stages():
            self._draw_stage(canvas, stage)
        if self._pointed_at or self._walked == self.chosen.number:  # One name only, as two would overlap.
            self._draw_name(canvas, self._pointed_at or self.chosen)
        canvas.describe(self.area, self._describe_regions, first=True)

    def _describe_regions(self) -> list[str]:
        """Along the path, and no further than it is open."""
        lines = [tr("menu.journey")]
        for region in REGIONS:
            lines.append(tr(f"theme.{region.id}"))
            lines += filter(None, [self._why_shut(region)])
            lines += [self._describe_stage(stage) for stage in stages_in(region) if stage in self._open]
        return lines

    def _describe_stage(self, stage: Stage) -> str:
        stars = tr("journey.stars", stars=len(self.journey.stars_of(stage)), most=STARS_A_STAGE)
        return f"{title_of(stage)} · {stars}"

    def _bar_cells(self) -> list[FRect]:
        """And last, all that lies below the bar."""
        bar, below = rows(inset(self.area, Space.MARGIN), 54, REST)
        return [*columns(bar, 56, 170, 64 * bool(self.journey.trophies), REST, 190), below]

    def _find_person(self) -> None:
        self._person = self._people.find_or_first(self.context.settings.person)
        self.journey = Journey(self._people.progress_of(self._person))

    def _choose(self, stage: Stage) -> None:
        if stage in self._open:
            self.context.effects.sounds.play("click")
            self._walked = float(stage.number) if stage is self.chosen else self._walked
            self.walk_to(stage, then_open=True)
        else:
            following = self.journey.next_stage()
            self.context.notice.show(
                self._why_shut(stage.region) or tr("journey.not-yet", number=following.number), "map"
            )
            self.context.effects.sounds.play("refuse")
            self.walk_to(following)  # For those who cannot read the notice.

    def _why_shut(self, region: Region) -> str:
        if duel := self.journey.duel_missing_for(region):
            return tr("journey.duel-first", name=tr(f"character.{duel.region.host}"))
        missing = self.journey.stars_missing_for(region)
        return tr("journey.more-stars", count=missing) if missing else ""

    def _steer(self, action: Action) -> bool:
        """An arrow leads to the nearest open stage that way. With none there, the focus moves on."""
        self._pointed_at = None
        if action in PRESS:
            self._choose(self.chosen)
        if action not in DIRECTIONS:
            return action in PRESS
        here, direction = self.trail.place_of(self.chosen), Vector2(DIRECTIONS[action])
        ways = {stage: self.trail.place_of(stage) - here for stage in self._open if stage is not self.chosen}
        ahead = [stage for stage, way in ways.items() if way.normalize().dot(direction) > 0.66]
        if ahead:
            self.walk_to(min(ahead, key=lambda stage: ways[stage].length()))
        return bool(ahead) or action is not Action.UP

    def _place_walker(self) -> None:
        hop = 9 * hump(self._walked * _HOPS_A_STAGE % 1)
        self._walker.place = self.trail.along(max(0, self._walked - WALKER_SHORT)) - Vector2(
            0, _WALKER * 0.36 + hop
        )

    def _draw_stage(self, canvas: Canvas, stage: Stage) -> None:
        place, stars = self.trail.place_of(stage), self.journey.stars_of(stage)
        if stage not in self._open:
            canvas.disc(place, 16, _SHUT, CREAM, 2)
            canvas.label(str(stage.number), place, TextSize.SMALL)
            return
        if stage is (self._pointed_at or self.chosen):
            canvas.disc(place, STAGE_RADIUS + 7, GOLD, OUTLINE, 2)
        canvas.disc(place + Vector2(0, 4), STAGE_RADIUS, OUTLINE, OUTLINE, 2.5)
        canvas.disc(place, STAGE_RADIUS, _PASSED if self.journey.has_passed(stage) else CREAM, OUTLINE, 2.5)
        canvas.sprite(emblem_of(stage), place, STAGE_RADIUS * 1.55)
        for star in range(STARS_A_STAGE):
            offset = Vector2(0, STAGE_RADIUS + 6).rotate(38 - 38 * star)
            draw_star(canvas, place + offset, 21, star in stars)

    def _draw_region_sign(self, canvas: Canvas, region: Region) -> None:
        """A shut region shows a padlock, with the rival to beat or else the stars that it takes."""
        sign, is_shut = self.trail.sign_of(region), not self.journey.may_enter(region)
        sign = sign if is_shut else inset(sign, 2 * Space.MARGIN, 0)
        draw_sign(canvas, sign)
        words = inset(sign, Space.CLOSE, Space.HAIR)
        if is_shut:
            lock, words, price = columns(words, 24, REST, 40, gap=Space.HAIR)
            canvas.sprite("padlock", lock.center, 26)
            if duel := self.journey.duel_missing_for(region):
                canvas.sprite(f"level-{duel.region.host}", price.center, 38)
            else:
                star, number = columns(price, 18, REST, gap=Space.HAIR)
                draw_star(canvas, Vector2(star.center), 18, True)
                canvas.text(str(region.stars_to_enter), number, TextSize.SMALL, OUTLINE, bold=True)
        canvas.text(tr(f"theme.{region.id}"), words, TextSize.SMALL, OUTLINE, bold=True, align=CENTRE)

    def _draw_trophies(self, canvas: Canvas) -> None:
        rooms = dict(zip(self.journey.trophies, self.trail.trophy_rooms(), strict=False))
        for room in rooms.values():
            canvas.sprite("glory", room.center, room.width * 1.7)
        for trophy, room in rooms.items():
            canvas.sprite(f"trophy-{trophy.value}", room.center, room.width)
        if Trophy.STARS in rooms:
            draw_constellation(canvas, self.trail.constellation)

    def _name_sign(self, stage: Stage) -> FRect:
        return self.trail.name_room(stage, 60 + 9 * len(title_of(stage)))

    def _draw_name(self, canvas: Canvas, stage: Stage) -> None:
        sign, is_open = self._name_sign(stage), stage in self._open
        has_focus = self.context.focus.is_shown_on("path")
        canvas.plate(sign, GOLD if is_open else CREAM, 16, CREAM if has_focus else OUTLINE, 2.5)
        icon, words = columns(inset(sign, Space.LOOSE, Space.HAIR), 18, REST, gap=Space.TIGHT)
        canvas.icon("play" if is_open else "map", icon.center, 18, INK)
        canvas.text(title_of(stage), words, TextSize.BODY, INK, bold=True, align=CENTRE)


def _draw_trophy(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.sprite(f"trophy-{name}", rect.center, rect.height - Space.CLOSE)
