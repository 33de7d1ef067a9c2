"""One page for all that a person has earned: the looks, which are chosen here too, and the badges."""

from functools import partial

from pygame import FRect, Vector2

from game.core.seats import PORTRAITS
from game.modes.journey.badges import BADGES, Badge
from game.modes.journey.journey import Journey, StageRun
from game.modes.journey.rewards import REWARDS, Reward, RewardKind, newly_earned
from game.modes.journey.stages import REGIONS
from game.store.people import People, Person
from game.ui.journey.parts import describe_prize, draw_home, draw_medal, draw_reward, draw_star
from game.ui.journey.prizes import Prize
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import CREAM, GOLD, MIST, NIGHT, WELL
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import Sheet

_OF_THE_PERSON = (RewardKind.FACE, RewardKind.HAT)  # The others dress the table, so they are settings.
_CHOICES = (*(Reward(RewardKind.FACE, portrait) for portrait in PORTRAITS), *REWARDS)


def is_in_use(context: Context, person: Person, reward: Reward) -> bool:
    owner = person if reward.look in _OF_THE_PERSON else context.settings
    return bool(getattr(owner, reward.look.value) == reward.value)


def use(context: Context, person: Person, reward: Reward) -> None:
    if reward.look in _OF_THE_PERSON:
        setattr(person, reward.look.value, reward.value)
        person.save()
    else:
        context.change_setting(reward.look.value, reward.value)


def prizes_of(context: Context, run: StageRun, person: Person) -> list[Prize]:
    """The looks that a game has brought, and then the region that it has opened."""
    prizes = []
    for reward in newly_earned(run.before, run.journey):
        look = reward.look.value
        offer = (
            tr("journey.wear" if reward.look is RewardKind.HAT else "journey.use"),
            partial(use, context, person, reward),
        )
        why = tr("prize.for-free-play") if reward.duel_in else tr("prize.for-stars", count=reward.stars)
        draw = partial(draw_reward, reward=reward, wearer=person.seat())
        prizes.append(Prize(tr(f"prize.{look}"), tr(reward.text_key), why, draw, offer))
    for region in REGIONS:
        if run.journey.may_enter(region) and not run.before.may_enter(region):
            who = tr("prize.region.host", name=tr(f"character.{region.host}"))
            prizes.append(
                Prize(tr("prize.region"), tr(f"theme.{region.id}"), who, partial(draw_home, theme=region.id))
            )
    return prizes


class RewardsPage(Sheet):
    def __init__(self, context: Context, people: People, tab: str = "looks") -> None:
        super().__init__(context)
        self._person = people.find_or_first(context.settings.person)
        self._journey = Journey(people.progress_of(self._person))
        self._people, self._tab = people, tab
        self.focus_key = tab

    @property
    def title(self) -> str:
        return tr("rewards.title")

    @property
    def size(self) -> tuple[float, float]:
        return (720, 1060) if is_tall(self.area) else (1060, 720)

    def body_controls(self) -> list[Control]:
        earned = sum(badge.id in self._journey.progress.badges for badge in BADGES)
        labels = {
            "looks": tr("rewards.looks"),
            "badges": tr("rewards.badges", earned=earned, most=len(BADGES)),
        }
        controls: list[Control] = [
            Button(tab, cell, label, partial(self._turn_to, tab), Style.CHOICE, on=tab == self._tab)
            for (tab, label), cell in zip(
                labels.items(), columns(self.heading, REST, 140, 210)[1:], strict=True
            )
        ]
        if self._tab == "looks":
            for look, (_, shelf) in self._shelves().items():
                rewards = [reward for reward in _CHOICES if reward.look is look]
                lines = 2 if is_tall(self.area) and look is RewardKind.FACE else 1
                cells = grid(shelf, len(rewards) // lines, lines, gap=Space.SNUG)
                controls += map(self._button, rewards, cells)
        return controls

    def draw_body(self, canvas: Canvas) -> None:
        if self._tab == "looks":
            for look, (heading, _) in self._shelves().items():
                canvas.text(tr(f"rewards.{look.value}"), heading, TextSize.BODY, MIST, bold=True)
            return
        across = 2 if is_tall(self.area) else 3
        for badge, cell in zip(BADGES, grid(self.body, across, -(-len(BADGES) // across), 6), strict=False):
            self._draw_badge(canvas, badge, cell)

    def _turn_to(self, tab: str) -> None:
        """As a new scene, whose many pictures are painted over several frames."""
        self.go.back()
        self.go.dialog(RewardsPage(self.context, self._people, tab))

    def _shelves(self) -> dict[RewardKind, list[FRect]]:
        """For each kind of look, the room of its heading and of its buttons."""
        bands = rows(self.body, 290 if is_tall(self.area) else REST, REST, REST, REST, gap=Space.CLOSE)
        return {
            look: rows(band, 28, REST, gap=Space.HAIR) for look, band in zip(RewardKind, bands, strict=True)
        }

    def _button(self, reward: Reward, cell: FRect) -> Button:
        is_on, choose = is_in_use(self.context, self._person, reward), partial(self._choose, reward)
        draw = partial(self._draw_look, reward)
        name = tr(reward.text_key)
        if not reward.is_earned(self._journey):
            name += f" · {self._how_to_earn(reward)}"
        return Button(reward.text_key, cell, "", choose, Style.CHOICE, on=is_on, decorate=draw, name=name)

    def _choose(self, reward: Reward) -> None:
        if reward.is_earned(self._journey):
            use(self.context, self._person, reward)
        else:
            self.context.notice.show(self._how_to_earn(reward), "gift")

    def _how_to_earn(self, reward: Reward) -> str:
        if reward.duel_in:
            return tr("rewards.win-duel", name=tr(f"character.{reward.duel_in.host}"))
        return tr("journey.more-stars", count=reward.stars - self._journey.star_count)

    def _draw_look(self, reward: Reward, canvas: Canvas, rect: FRect) -> None:
        above, label = rows(inset(rect, Space.HAIR, Space.SNUG), REST, 22, gap=Space.HAIR)
        side = min(above.width - 8, above.height, 92)
        draw_reward(canvas, centred(above, side, side), reward, self._person.seat())
        if reward.is_earned(self._journey):
            canvas.text(tr(reward.text_key), label, TextSize.SMALL, align=CENTRE)
            return
        canvas.plate(inset(rect, Space.HAIR), NIGHT, 12, opacity=0.45)
        mark, price = columns(
            centred(label, 96 if reward.duel_in else 56, label.height), 22, REST, gap=Space.TIGHT
        )
        if reward.duel_in:
            canvas.sprite("padlock", mark.center, 22)
        else:
            draw_star(canvas, Vector2(mark.center), 22, True)
        words = tr(f"character.{reward.duel_in.host}") if reward.duel_in else str(reward.stars)
        canvas.text(words, price, TextSize.BODY, GOLD, bold=True)

    def _draw_badge(self, canvas: Canvas, badge: Badge, cell: FRect) -> None:
        is_earned = badge.id in self._journey.progress.badges
        canvas.plate(cell, WELL, 13, GOLD if is_earned else None)
        medal, words = columns(inset(cell, Space.CLOSE, Space.TIGHT), 60, REST, gap=Space.CLOSE)
        draw_medal(canvas, medal, badge, is_earned)
        name, deed = rows(words, 25, REST, gap=0)
        canvas.text(tr(f"badge.{badge.id}"), name, TextSize.BODY, GOLD if is_earned else CREAM, bold=True)
        canvas.text(tr(f"badge.{badge.id}.deed"), deed, TextSize.SMALL, MIST, rise=0)
        describe_prize(canvas, name, tr(f"badge.{badge.id}"), is_earned)
