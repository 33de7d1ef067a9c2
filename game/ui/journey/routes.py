"""The ways between the journey's screens, and what the journey adds to a game."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.modes.journey.journey import Journey, StageRun, Trophy
from game.modes.journey.memories import recall
from game.modes.journey.rivalry import Rivalry
from game.modes.journey.stages import Stage, all_stages, duel_of, stage_named, stage_of
from game.store.folder import Store
from game.store.people import Person
from game.ui.journey.aims_sign import AimsSign
from game.ui.journey.card import StageCard
from game.ui.journey.finale import Finale
from game.ui.journey.land import LandPicture
from game.ui.journey.lesson import StageLesson
from game.ui.journey.map import MapScene, MapWays
from game.ui.journey.pause import StageMenu, ask_before_help
from game.ui.journey.result import StageResult, WaysOn
from game.ui.journey.rewards import RewardsPage
from game.ui.journey.talk import Talk
from game.ui.kit.audio.music import Tune
from game.ui.kit.text import tr
from game.ui.scenes.occasion import Occasion
from game.ui.scenes.play import PlayScene
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.faces import player_of


class JourneyRoutes:
    def __init__(self, context: Context, store: Store, get_runner: Callable[[], JobRunner]) -> None:
        self._context, self._go, self._get_runner = context, context.go, get_runner
        self._home, self._people, self._library = store.home, store.people, store.library
        self._land = LandPicture(context.display)

    def open(self) -> None:
        person = self._person()
        summit = all_stages()[-1] if self._journey_of(person).trophies_to_hand_over else None
        self._after_any_finale(person, lambda: self._go.show(self._map(summit)))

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
        sign = AimsSign(run)
        return Occasion(
            partial(_heading_of, stage),
            stage.region.id,
            result=partial(self._result, person, stage, run),
            menu=partial(StageMenu, self._context, run, again, partial(self._leave, person, stage)),
            offer_help=partial(ask_before_help, self._context, run),
            leave=partial(self._leave, person, stage),
            draw=sign.draw,
            dress=partial(_dress, run, sign),
        )

    def _person(self) -> Person:
        return self._people.find_or_first(self._context.settings.person)

    def _journey_of(self, person: Person) -> Journey:
        return Journey(self._people.progress_of(person))

    def _map(self, coming_from: Stage | None = None) -> MapScene:
        """An opener stands on the map where its duel does."""
        here = coming_from and all_stages()[coming_from.number - 1]
        ways = MapWays(self._card, self.rewards, self._finale_again)
        return MapScene(self._context, self._people, self._land, ways, here)

    def _card(self, stage: Stage) -> None:
        context, person = self._context, self._person()
        journey = self._journey_of(person)

        def learn() -> None:
            play = partial(self._play, person, stage, False)
            self._go.dialog(StageLesson(context, stage, person.seat(), journey.progress, play))

        def greet_and_play(game: Stage, head_start: bool) -> None:
            play = partial(self._play, person, game, head_start)
            if game.is_duel:
                self._talk(person, game, "first" if game.is_opener else "second", play)
            else:
                play()

        left = self._unfinished(person, stage)
        self._go.dialog(StageCard(context, stage, journey, person.seat(), greet_and_play, learn, left))

    def _unfinished(self, person: Person, stage: Stage) -> AnyMatch | None:
        """The game of this stage that this person left last, or else that of its opener."""
        for match in self._library.all_unfinished(stage.game, stage.id):
            played = None if self._library.is_imported(match) else stage_of(match)
            if played and self._people.find(match.seats[played.seat].person) is person:
                return match
        if stage.opener and not self._journey_of(person).has_won(stage.opener):
            return self._unfinished(person, stage.opener)
        return None

    def _talk(self, person: Person, game: Stage, when: str, then: Callable[[], object]) -> None:
        journey, guest = self._journey_of(person), player_of(person.seat())
        self._go.dialog(Talk(self._context, game, journey, when, guest, then))

    def _after_any_finale(self, person: Person, then: Callable[[], object]) -> None:
        """A finale counts as seen only once it is left, so that none is lost with a closed window."""
        journey = self._journey_of(person)
        trophies = journey.trophies_to_hand_over

        def finish() -> None:
            journey.progress.own.seen.update(trophy.progress_key for trophy in trophies)
            journey.progress.save()
            then()

        if trophies:
            self._finale(person, trophies, finish)
        else:
            then()

    def _finale_again(self) -> None:
        person = self._person()
        self._finale(person, self._journey_of(person).trophies, self._go.back)

    def _finale(self, person: Person, trophies: Sequence[Trophy], then: Callable[[], object]) -> None:
        ids = {alias for alias, heir in self._people.owners().items() if heir == person.id}
        memories = self._get_runner().submit(recall, self._home, ids)
        journey, player = self._journey_of(person), player_of(person.seat())
        self._go.dialog(Finale(self._context, journey, trophies, player, memories, then))

    def _play(self, person: Person, stage: Stage, head_start: bool) -> None:
        match = stage.match(person.seat(), head_start)
        self._go.play(match, occasion=self.occasion_for(match))

    def _turn_to(self, person: Person) -> None:
        """Continue may have led into somebody else's stage."""
        if person is not self._person():
            self._context.change_setting("person", person.id)

    def _leave(self, person: Person, stage: Stage) -> None:
        self._turn_to(person)
        self._after_any_finale(person, lambda: self._go.show(self._map(stage)))

    def _result(
        self, person: Person, stage: Stage, run: StageRun, table: PlayScene, just_ended: bool
    ) -> Scene:
        """`stage` is the one on the map, which may have changed since the game began."""
        self._turn_to(person)
        self._land.find()  # Ahead of the way back to the map.

        journey = run.journey

        def show_map(opens_next: bool) -> None:
            scene, following = self._map(stage), journey.next_stage(stage)
            if not stage.is_opener and (opens_next or run.match.winner == run.stage.seat):
                is_fresh = not journey.has_passed(following)
                if is_fresh or stage is not all_stages()[-1]:  # From the summit there is no hurry to go down.
                    scene.walk_to(following, then_open=opens_next and is_fresh)
            self._go.show(scene)

        def leave(opens_next: bool) -> None:
            then = partial(show_map, opens_next)
            is_new_win = journey.has_won(stage) and not run.before.has_won(stage)
            if opens_next and stage.is_opener:
                self._card(duel_of(stage.region))
            elif stage.opener and is_new_win and not journey.trophies_to_hand_over:
                self._talk(person, stage, "after", then)
            else:
                self._after_any_finale(person, then)

        ways = WaysOn(partial(self._play, person, stage), partial(leave, True), partial(leave, False))
        return StageResult(table, run, person, just_ended, ways)


def _heading_of(stage: Stage) -> str:
    if stage.is_duel:
        return tr("match.part", part=1 if stage.is_opener else 2)
    return tr("journey.number", number=stage.number)


def _dress(run: StageRun, sign: AimsSign, table: PlayScene) -> None:
    sign.join(table)
    if run.stage.is_duel:
        rivalry, later = Rivalry(run.stage, run.match, table.remarks), table.board.timeline.then
        table.tune = Tune.DUEL.value
        table.referee.listeners.append(lambda event: later(partial(rivalry.hear, event)))
