"""The ways between the journey's screens, and what the journey adds to a game."""

from collections.abc import Callable
from functools import partial

from game.core.match import AnyMatch
from game.core.refereeing.events import Ended, Event, Listener
from game.modes.credit import credits_in, give
from game.modes.journey.journey import Journey, StageRun
from game.modes.journey.stages import Stage, stage_named, stage_of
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
from game.ui.scenes.play import PlayScene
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
        played, stage = stage_of(match), stage_named(match.stage)
        person = played and self._people.heir_of(match.seats[played.seat].person)
        if not (played and stage and person) or self._library.is_imported(match):
            return None
        run = StageRun(self._journey_of(person), played, match)
        again = partial(self._play, person, stage, match.states[0] == stage.match(head_start=True).state)
        return Occasion(
            lambda: tr("journey.number", number=stage.number),
            stage.region.id,
            [run.hear],
            partial(self._result, person, stage, run),
            partial(StageMenu, self._context, run, again, partial(self._leave, person, stage)),
            partial(ask_before_help, self._context, run),
            partial(self._leave, person, stage),
            AimsSign(run).draw,
        )

    def credit_listener(self, match: AnyMatch, later: Callable[[Callable[[], object]], object]) -> Listener:
        """Credits any game as it ends.

        `later` holds the notice back until the picture has caught up, so that it gives no result away.
        """

        def hear(event: Event) -> None:
            if isinstance(event, Ended) and (badges := give(self._people, credits_in(match))):
                names = ", ".join(tr(f"badge.{badge.id}") for badge in badges)
                later(
                    partial(
                        self._context.notice.show, tr("badge.new", count=len(badges), names=names), "gift"
                    )
                )

        return hear

    def _journey_of(self, person: Person) -> Journey:
        return Journey(self._people.progress_of(person))

    def _map(self, coming_from: Stage | None = None) -> MapScene:
        return MapScene(self._context, self._people, self._land, self._card, self.rewards, coming_from)

    def _card(self, stage: Stage) -> None:
        context, person = self._context, self._people.find_or_first(self._context.settings.person)
        journey, play = self._journey_of(person), partial(self._play, person, stage)

        def learn() -> None:
            self._go.dialog(
                StageLesson(context, stage, person.seat(), journey.progress, partial(play, False))
            )

        def greet_and_play(head_start: bool) -> None:
            if stage.is_duel and not journey.has_won(stage) and not head_start:
                self._talk(person, stage, "before", partial(play, False))
            else:
                play(head_start)

        left = self._unfinished(person, stage)
        self._go.dialog(StageCard(context, stage, journey, person.seat(), greet_and_play, learn, left))

    def _unfinished(self, person: Person, stage: Stage) -> AnyMatch | None:
        """The game of this stage that this person left last."""
        for match in self._library.all_unfinished(stage.game, stage.id):
            played = None if self._library.is_imported(match) else stage_of(match)
            if played and self._people.find(match.seats[played.seat].person) is person:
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

    def _result(
        self, person: Person, stage: Stage, run: StageRun, table: PlayScene, just_ended: bool
    ) -> Scene:
        """`stage` is the one on the map, which may have changed since the game began."""
        self._turn_to(person)
        self._land.find()  # Ahead of the way back to the map.

        def show_map(opens_next: bool) -> None:
            scene, following = self._map(stage), run.journey.next_stage(stage)
            if opens_next or run.match.winner == run.stage.seat:
                scene.walk_to(following, then_open=opens_next and not run.journey.stars_of(following))
            self._go.show(scene)

        def to_map(opens_next: bool) -> None:
            if stage.is_duel and run.journey.has_won(stage) and not run.before.has_won(stage):
                self._talk(person, stage, "after", partial(show_map, opens_next))
            else:
                show_map(opens_next)

        again = partial(self._play, person, stage)
        return StageResult(table, run, person, just_ended, again, to_map)
