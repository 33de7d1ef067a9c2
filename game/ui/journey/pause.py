"""What a stage shows while it is played: a short menu with its aims, and a question before help."""

from collections.abc import Callable, Sequence
from functools import partial

from game.modes.journey.journey import StageRun
from game.ui.dialogs.game_menu import MenuItem
from game.ui.dialogs.question import Question
from game.ui.journey.aim_pictures import draw_aims, star_lines
from game.ui.journey.duel_games import draw_duel_games
from game.ui.journey.parts import title_of
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.layout import REST, Space, TextSize, grid, rows
from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.palette import MIST
from game.ui.kit.text import tr
from game.ui.shell.scene import Context
from game.ui.widgets.sheet import FRAME_HEIGHT, Sheet

_AIMS, _BUTTONS, _GAP = 260, 128, 14
_KEPT = ("rules", "resign")  # Of an ordinary game's menu.


def ask_before_help(context: Context, run: StageRun, give_help: Callable[[], object]) -> None:
    def agree() -> None:
        run.wants_help = True
        give_help()

    if run.wants_help or not run.help_costs_a_star:
        give_help()
        return
    answers = (tr("journey.help.no"), None), (tr("journey.help.yes"), agree)
    context.go.dialog(
        Question(
            context, tr("journey.help"), tr("journey.help.text"), "star", *answers, icons=("back", "hint")
        )
    )


class StageMenu(Sheet):
    is_overlay = True

    def __init__(
        self,
        context: Context,
        run: StageRun,
        again: Callable[[], object],
        to_map: Callable[[], object],
        usual: Sequence[MenuItem],
    ) -> None:
        super().__init__(context)
        self._run, self._again, self._to_map = run, again, to_map
        self._items = [item for item in usual if item[0] in _KEPT]
        self._items.append(("settings", "settings", context.go.settings))

    @property
    def title(self) -> str:
        return title_of(self._run.stage)

    @property
    def size(self) -> tuple[float, float]:
        return 720, FRAME_HEIGHT + _AIMS + _GAP + _BUTTONS

    @property
    def default_key(self) -> str:
        return "resume"

    def body_controls(self) -> list[Control]:
        top, bottom = grid(rows(self.body, REST, _BUTTONS)[1], 1, 2, gap=Space.CLOSE)
        resume, again, to_map = grid(top, 3, gap=Space.CLOSE)
        cells = grid(bottom, len(self._items), gap=Space.CLOSE)
        return [
            Button("resume", resume, tr("more.resume"), self.back, Style.PRIMARY, icon="play"),
            Button("again", again, tr("journey.again"), self._again, icon="retry", once=True),
            Button("map", to_map, tr("tool.map"), self._to_map, icon="map", once=True),
            *(
                Button(name, cell, tr(f"more.{name}"), partial(self.close_and, action), icon=icon)
                for (name, icon, action), cell in zip(self._items, cells, strict=True)
            ),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        run, room = self._run, rows(self.body, _AIMS, REST)[0]
        if run.stage.is_opener:
            draw_duel_games(canvas, room, run.journey, run.stage)
            return
        aims, note = rows(room, REST, 28, gap=Space.CLOSE)
        lines = star_lines(run.stage, run.match)
        draw_aims(canvas, aims, lines, run.journey.stars_of(run.stage), run.missed_stars())
        canvas.text(
            tr("journey.had-help" if run.match.assisted else "journey.no-help"), note, TextSize.BODY, MIST
        )
