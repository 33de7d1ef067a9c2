"""The ways between the journey's screens, and what the journey adds to a game."""

from collections.abc import Callable
from functools import partial

from game.core.events import Listener
from game.core.match import AnyMatch
from game.core.referee import Referee
from game.modes.journey.badges import Badge, BadgeWatch
from game.modes.journey.stages import Stage, stage_of
from game.modes.journey.travels import StageRun, Travels
from game.store.people import People, Person
from game.store.records.library import Library
from game.ui.journey.aims_sign import AimsSign
from game.ui.journey.card import StageCard
from game.ui.journey.land import LandPicture
from game.ui.journey.lesson import StageLesson
from game.ui.journey.map import MapScene
from game.ui.journey.pause import StageMenu, ask_before_help
from game.ui.journey.result import StageResult
from game.ui.journey.rewards import RewardsPage
from game.ui.journey.talk import Talk
from game.ui.kit.text import tr
from game.ui.scenes.occasion import Occasion
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.faces import player_of


class JourneyRoutes:
    def __init__(self, context: Context, people: People, library: Library) -> None:
        self._context, self._go, self._people = context, context.go, people
        self._library, self._land = library, LandPicture(context.display)

    def open(self) -> None:
        self._go.show(self._map())

    def rewards(self) -> None:
        self._go.dialog(RewardsPage(self._context, self._people))

    def occasion_for(self, match: AnyMatch) -> Occasion | None:
        """If the match is somebody's stage."""
        stage = stage_of(match)
        person = stage and self._people.find(match.seats[stage.seat].person)
        if not (stage and person):
            return None
        run = StageRun(self._travels_of(person), stage, match)
        again = partial(self._play, person, stage, match.states[0] != stage.match().state)
        return Occasion(
            lambda: tr("journey.number", number=stage.number),
            stage.region.id,
            [run.hear],
            partial(self._result, person, run),
            partial(StageMenu, self._context, run, again, partial(self._leave, person, stage)),
            partial(ask_before_help, self._context, run),
            partial(self._leave, person, stage),
            AimsSign(run).draw,
        )

    def badge_listener(self, match: AnyMatch, later: Callable[[Callable[[], object]], object]) -> Listener:
        """`later` holds the notice back until the picture has caught up, so that it gives no result away."""

        def announce(badges: list[Badge]) -> None:
            text = tr(
                "badge.new", count=len(badges), names=", ".join(tr(f"badge.{badge.id}") for badge in badges)
            )
            later(partial(self._context.notice.show, text, "gift"))

        return BadgeWatch(self._people, match, announce).hear

    def _travels_of(self, person: Person) -> Travels:
        return Travels(self._people.progress_of(person))

    def _map(self, coming_from: Stage | None = None) -> MapScene:
        return MapScene(self._context, self._people, self._land, self._card, self.rewards, coming_from)

    def _card(self, stage: Stage) -> None:
        context, person = self._context, self._people.find_or_first(self._context.settings.person)
        travels, play = self._travels_of(person), partial(self._play, person, stage)

        def learn() -> None:
            self._go.dialog(
                StageLesson(context, stage, person.seat(), travels.progress, partial(play, False))
            )

        def greet_and_play(head_start: bool) -> None:
            if stage.is_duel and not travels.has_won(stage) and not head_start:
                self._talk(person, stage, "before", partial(play, False))
            else:
                play(head_start)

        left = self._unfinished(person, stage)
        self._go.dialog(StageCard(context, stage, travels, person.seat(), greet_and_play, learn, left))

    def _unfinished(self, person: Person, stage: Stage) -> AnyMatch | None:
        """The game that Continue leads to, if that is this person's game of this stage."""
        match = self._library.unfinished(stage.game)
        if match and stage_of(match) is stage and self._people.find(match.seats[stage.seat].person) is person:
            return match
        return None

    def _talk(self, person: Person, stage: Stage, when: str, then: Callable[[], object]) -> None:
        self._go.dialog(Talk(self._context, stage.region, when, player_of(person.seat()), then))

    def _play(self, person: Person, stage: Stage, head_start: bool) -> None:
        match = stage.match(person.seat(), head_start)
        self._go.play(match, occasion=self.occasion_for(match))

    def _turn_to(self, person: Person) -> None:
        """Continue may have led into somebody else's stage."""
        if person is not self._people.find_or_first(self._context.settings.person):
            self._context.change_setting("person", person.id)

    def _leave(self, person: Person, stage: Stage) -> None:
        self._turn_to(person)
        self._go.show(self._map(stage))

    def _result(self, person: Person, run: StageRun, referee: Referee, just_ended: bool) -> Scene:
        stage = run.stage
        self._turn_to(person)
        self._land.find()  # Ahead of the way back to the map.

        def show_map(opens_next: bool) -> None:
            scene, following = self._map(stage), run.travels.next_stage(stage)
            if opens_next or run.match.winner == stage.seat:
                scene.walk_to(following, then_open=opens_next and not run.travels.stars_of(following))
            self._go.show(scene)

        def to_map(opens_next: bool) -> None:
            if stage.is_duel and run.travels.has_won(stage) and not run.before.has_won(stage):
                self._talk(person, stage, "after", partial(show_map, opens_next))
            else:
                show_map(opens_next)

        again = partial(self._play, person, stage)
        return StageResult(self._context, referee, run, person, just_ended, again, to_map)
