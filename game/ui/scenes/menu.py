"""The first screen. It leads with playing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.core.match import AnyMatch
from game.core.teaching.story import Mood
from game.games import GAMES
from game.store.folder import Store
from game.store.records.record_files import GAMES_FOLDER
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.gesture import Gesture, tap_on
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_low, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import GOLD, MIST
from game.ui.kit.pointer import Touch
from game.ui.kit.text import tr
from game.ui.shell.scene import Context, Scene
from game.ui.widgets.actor import Actor
from game.ui.widgets.players import players_of

_PICTURE_SHAPE = 220 / 400
_STARS_WITH_A_GUIDE = 12  # A child who cannot read must find the way back to the journey.
_GUIDE = 112  # The size of Pip, who shows a newcomer the journey.


class Menu(Scene):
    is_lively = True
    page_height = 0
    _latest: AnyMatch | None = None

    def __init__(self, context: Context, store: Store) -> None:
        super().__init__(context)
        self._library, self._cup_file, self._cup_is_running = store.library, store.cup_file, False
        self._unfinished: dict[str, AnyMatch | None] = {}
        self._is_first_launch = self._shows_the_guide = False
        self._people = store.people
        self._hovered: str | None = None  # The game whose picture is under the mouse.
        self._pressed: str | None = None

    @property
    def default_key(self) -> str:
        if self._is_first_launch:
            return "journey"
        return f"{self._latest.game}-continue" if self._latest else "den-computer"

    def enter(self) -> None:
        self._unfinished = {game: self._library.unfinished(game) for game in GAMES}
        self._latest = self._library.unfinished()
        self._cup_is_running = (cup := self._cup_file.cup) is not None and not cup.is_closed
        self._is_first_launch = not (self._latest or cup or (self._library.home / GAMES_FOLDER).exists())
        stars = self._people.progress_of(self.context.person()).stars
        self._shows_the_guide = self._is_first_launch or 0 < len(stars) < _STARS_WITH_A_GUIDE
        self._hovered = self._pressed = None

    def lay_out(self) -> None:
        self._is_low = is_low(self.area)
        self._tall = is_tall(self.area) and not self._is_low
        if self._is_low:
            whole = centred(inset(self.area, Space.MARGIN), 900, 520)
            self._title, cards, self._foot = rows(whole, 50, REST, 126, gap=Space.LOOSE)
            self._cards = grid(cards, 2, gap=Space.LOOSE)
        elif self._tall:
            self._title, *self._cards, self._foot = rows(
                centred(inset(self.area, Space.MARGIN), 700, 1040), 170, REST, REST, 146, gap=Space.WIDE
            )
        else:
            self._title, cards, self._foot = rows(
                centred(inset(self.area, Space.MARGIN), 900, 718),
                126,
                REST,
                76 if self._shows_the_guide else 56,
                gap=Space.WIDE,
            )
            self._cards = grid(cards, 2, gap=Space.WIDE)
        journey = self._foot_cells()[0]
        square = FRect(0, 0, _GUIDE, _GUIDE).move_to(bottomleft=journey.bottomleft)
        self._guide = Actor("level-easy", square, self.context.effects, Mood.WAVE)
        if self._unfinished:  # It has been entered, and so is about to be seen.
            for game, card in zip(GAMES, self._cards, strict=True):
                self.context.display.canvas().prepare_sprite(f"card-{game}", self._parts(card)[0].width)

    def controls(self) -> list[Control]:
        # Lambdas, so that the first frame need not wait for the routes.
        entries: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("journey", "map", lambda: self.go.journey()),
            ("cup", "cup", lambda: self.go.cup()),
            ("learn", "learn", lambda: self.go.lessons()),
            ("my-games", "games", lambda: self.go.my_games()),
        )
        foot = [
            Button(key, cell, tr(f"menu.{key}"), action, icon=icon)
            for cell, (key, icon, action) in zip(self._foot_cells(), entries, strict=True)
        ]
        if self._shows_the_guide:
            foot[0].style, foot[0].icon = Style.PRIMARY, None  # Pip stands there.
            foot[0].detail = tr("menu.start-here") if self._is_first_launch else ""
        if self._cup_is_running:
            foot[1].label, foot[1].style = tr("cup.continue"), Style.PRIMARY
        corner = FRect(0, 0, 106, 50).move_to(topright=inset(self.area, Space.MARGIN).topright)
        settings, leave = grid(corner, 2, gap=Space.SNUG)
        return [
            *(
                button
                for game, card in zip(GAMES, self._cards, strict=True)
                for button in self._card_buttons(game, card)
            ),
            *foot,
            Button(
                "settings", settings, "", lambda: self.go.settings(), icon="settings", tip=tr("menu.settings")
            ),
            Button("quit", leave, "", lambda: self.go.quit(), icon="quit", tip=tr("menu.quit")),
        ]

    def gesture(self) -> Gesture | None:
        return tap_on(self.controls(), "journey") if self._is_first_launch else None

    def back(self) -> None:
        """Nothing lies behind the menu."""

    def touch(self, touch: Touch, point: Vector2) -> None:
        """A game's picture does what the first button under it does."""
        cards = dict(zip(GAMES, self._cards, strict=True))
        pictures = {game: self._parts(card)[0].union(self._parts(card)[2]) for game, card in cards.items()}
        game = next((game for game, picture in pictures.items() if picture.collidepoint(point)), None)
        self._hovered = None if touch is Touch.CANCEL else game
        if touch is Touch.RELEASE and game and game == self._pressed:
            self.context.effects.sounds.play("click")
            self._card_buttons(game, cards[game])[0].action()
        if touch is not Touch.MOVE:
            self._pressed = game if touch is Touch.PRESS else None

    def draw(self, canvas: Canvas) -> None:
        size = TextSize.HERO if self._is_low else 80 if self._tall else 92
        title = canvas.text(tr("title"), self._title, size, bold=True, align=CENTRE)
        canvas.describe(self._title, lambda: [tr("title")], first=True)
        mascot = min(106, self._title.height)
        canvas.sprite("hen-danger", (title.right + 0.7 * mascot, title.centery), mascot)
        canvas.sprite("fox-smug", (title.left - 0.7 * mascot, title.centery), mascot)
        for game, card in zip(GAMES, self._cards, strict=True):
            if game == self._hovered:
                canvas.panel(card, GOLD, 3)
            else:
                canvas.panel(card)
            picture, name, tagline, _ = self._parts(card)
            canvas.sprite(f"card-{game}", picture.center, picture.width)
            canvas.text(tr(f"game.{game}"), name, TextSize.TITLE, bold=True, align=CENTRE)
            canvas.text(tr(f"menu.tagline.{game}"), tagline, TextSize.BODY, MIST, align=CENTRE)

    def draw_above(self, canvas: Canvas) -> None:
        if self._shows_the_guide:
            self._guide.draw(canvas)

    def _foot_cells(self) -> list[FRect]:
        is_narrow = is_tall(self.area)
        if not self._shows_the_guide:
            return grid(self._foot, *((2, 2) if is_narrow else (4, 1)), gap=Space.LOOSE)
        divide = rows if is_narrow else columns
        journey, others = divide(self._foot, REST, 56 if is_narrow else 510, gap=Space.LOOSE)
        return [journey, *grid(centred(others, others.width, 56), 3, gap=Space.LOOSE)]

    def _set_up(self, game: str, mode: str) -> None:
        self.go.set_up(game, mode)

    def _parts(self, card: FRect) -> tuple[FRect, FRect, FRect, FRect]:
        inner = inset(card, Space.MARGIN)
        if self._is_low:
            top, buttons = rows(inner, REST, 126, gap=Space.GAP)
            picture, words = columns(top, 120, REST, gap=Space.GAP)
            name, tagline = rows(centred(words, words.width, 92), 42, REST, gap=Space.HAIR)
        elif self._tall:
            top, buttons = rows(inner, REST, 126, gap=Space.LOOSE)
            picture, words = columns(top, top.height / _PICTURE_SHAPE, REST, gap=Space.LOOSE)
            name, tagline = rows(centred(words, words.width, 100), 48, REST, gap=Space.HAIR)
        else:
            picture, name, tagline, buttons = rows(
                inner, inner.width * _PICTURE_SHAPE + 6, 50, REST, 134, gap=Space.HAIR
            )
            picture.height -= 6
            tagline.height -= 12
        return picture, name, tagline, buttons

    def _card_buttons(self, game: str, card: FRect) -> list[Button]:
        upper, lower = rows(self._parts(card)[3], REST, 54)
        match = self._unfinished.get(game)
        cells = columns(lower, lower.width * 0.57, REST) if match else (upper, lower)
        computer, friends = (
            Button(f"{game}-{mode}", cell, tr(f"menu.{mode}"), partial(self._set_up, game, mode))
            for mode, cell in zip(("computer", "friends"), cells, strict=True)
        )
        for button in (computer, friends):
            button.name = f"{tr(f'game.{game}')} · {button.label}"
        if not match:
            computer.icon, friends.icon = "computer", "friends"
            computer.style = Style.PLAIN if self._shows_the_guide else Style.PRIMARY
            return [computer, friends]
        names = [player.short_name for player in players_of(match.seats)]
        who = (
            tr("list.and", first=names[0], last=names[1])
            if len(names) == 2
            else tr("menu.players", players=len(names))
        )
        return [
            Button(
                f"{game}-continue",
                upper,
                tr("menu.continue"),
                lambda: self.go.play(match),
                Style.PRIMARY,
                icon="play",
                detail=who,
                name=f"{tr(f'game.{game}')} · {tr('menu.continue')}",
            ),
            computer,
            friends,
        ]
