"""Every game that was played, newest first."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from pygame import SRCALPHA, FRect, Surface

from game.core.jobs import JobRunner
from game.core.match import AnyMatch
from game.store.records.library import Library
from game.store.records.listing import BadFile, GameRow, Row
from game.ui.dialogs.import_game import ImportDialog
from game.ui.kit.controls.kinds import Button, Control, Style
from game.ui.kit.controls.scrolling import ScrollList
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, grid, inset, is_tall, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import GOLD, MIST, ROSE
from game.ui.kit.text import tr
from game.ui.scenes.game_view import GameView
from game.ui.shell.scene import Context
from game.ui.widgets.players import players_of
from game.ui.widgets.sheet import Sheet

_THUMBNAIL = 84
_READ_AHEAD = 4  # Rows beyond each end of the view, so that none is blank when it scrolls in.
_PATIENCE_SECONDS = 0.3  # A list that comes sooner needs no word about waiting.
_TOOLS_WIDTH = 3 * 76 + 2 * 6


class MyGames(Sheet):
    def __init__(
        self,
        context: Context,
        library: Library,
        runner: JobRunner,
        views: Mapping[str, GameView],
        deleted: list[str],
    ) -> None:
        super().__init__(context)
        self._library, self._runner, self._views, self._deleted = library, runner, views, deleted
        self._list = ScrollList(row_height=96)
        self._first = 0  # The index of the first row of `page`.

    @property
    def title(self) -> str:
        return tr("menu.my-games")

    @property
    def busy(self) -> bool:
        return self._listing.count is None or None in self.page or self._list.busy

    @property
    def default_key(self) -> str:
        games = (index for index, row in self._rows_in_view() if isinstance(row, GameRow))
        return next((f"open-{index}" for index in games), "back")

    def enter(self) -> None:
        self._listing = self._library.listing(self._runner)
        self._waited = 0.0
        self.page: list[Row | None] = []  # The rows in view, with None for one that is still being read.

    def lay_out(self) -> None:
        super().lay_out()
        listed, self._foot = rows(self.body, REST, 50, gap=Space.LOOSE)
        self._list.lay_out(listed)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._listing.count is not None:
            self._list.count = self._listing.count
        self._list.update(seconds)
        self._first, count = self._list.in_view.start, len(self._list.in_view)
        self.page = self._listing.rows(self._first, count)
        self._listing.rows(max(0, self._first - _READ_AHEAD), count + 2 * _READ_AHEAD)

    def body_controls(self) -> list[Control]:
        listed = [
            control for index, row in self._rows_in_view() for control in self._row_controls(index, row)
        ]
        restore, _, bring_in = self._foot_cells()
        controls = self._list.controls(listed)
        if self._deleted:
            controls.append(
                Button("restore", restore, tr("games.restore"), self._restore, Style.PRIMARY, icon="restore")
            )
        statistics = columns(self.heading, REST, 210)[1]
        return [
            *controls,
            Button("import", bring_in, tr("games.import"), self._import, icon="import"),
            Button("statistics", statistics, tr("statistics.title"), self.go.statistics, icon="stats"),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if self._listing.count == 0:
            picture, words = rows(centred(self._list.view, 520, 280), 170, REST)
            canvas.sprite("fox-asleep", picture.center, 160)
            canvas.text(tr("games.none"), words, TextSize.LARGE, MIST, align=CENTRE)
        elif self._listing.count is None and self._waited > _PATIENCE_SECONDS:
            canvas.text(tr("games.looking"), self._list.view, TextSize.LARGE, MIST, align=CENTRE)
        elif self._list.reach:
            view = self._list.in_view
            place = tr("games.page", first=view.start + 1, last=view.stop, games=self._list.count)
            canvas.text(place, self._foot_cells()[1], TextSize.BODY, MIST, align=CENTRE)

    def _rows_in_view(self) -> Iterable[tuple[int, Row | None]]:
        return enumerate(self.page, self._first)

    def _foot_cells(self) -> list[FRect]:
        return columns(self._foot, REST, 170, 180 if is_tall(self.area) else 210)

    def _row_controls(self, index: int, row: Row | None) -> list[Button]:
        cell = self._list.cell(index)
        if isinstance(row, GameRow):
            return self._entry_controls(index, row, cell)
        unread = Button(f"unread-{index}", cell, "", lambda: None, Style.ROW, enabled=False)
        if row:
            unread.decorate = partial(_draw_bad_file, row)
        else:
            unread.name = tr("one-moment")
        return [unread]

    def _entry_controls(self, index: int, entry: GameRow, cell: FRect) -> list[Button]:
        go = self.go
        main, tools = columns(cell, REST, _TOOLS_WIDTH)
        look = partial(self._with_match, entry, partial(go.replay, review=entry.is_over))
        actions = (
            ("review", "review", look) if entry.is_over else ("replay", "eye", look),
            ("export", "export", partial(self._with_match, entry, go.export)),
            ("delete", "trash", partial(self._delete, entry)),
        )
        cells = grid(centred(tools, _TOOLS_WIDTH, 58), len(actions), gap=Space.SNUG)
        resume = partial(self._with_match, entry, go.resume)
        return [
            Button(
                f"open-{index}",
                main,
                "",
                resume,
                Style.ROW,
                decorate=partial(_draw_entry, self._views[entry.game], entry),
            ),
            *(
                Button(
                    f"{name}-{index}", place, tr(f"games.{name}"), action, Style.TOOL, icon=icon, once=True
                )
                for place, (name, icon, action) in zip(cells, actions, strict=True)
            ),
        ]

    def _import(self) -> None:
        self.go.dialog(ImportDialog(self.context))

    def _with_match(self, entry: GameRow, action: Callable[[AnyMatch], object]) -> None:
        action(self._library.open(entry.name))

    def _delete(self, entry: GameRow) -> None:
        self._change(lambda: self._deleted.append(self._library.delete(entry.name)))

    def _restore(self) -> None:
        self._change(lambda: self._library.restore(self._deleted.pop()))

    def _change(self, action: Callable[[], object]) -> None:
        try:
            action()
        finally:
            self.enter()


def _draw_bad_file(row: BadFile, canvas: Canvas, rect: FRect) -> None:
    sign, words = columns(inset(rect, Space.LOOSE, Space.SNUG), 64, REST)
    canvas.icon("warning", sign.center, 36, ROSE)
    canvas.text(tr("games.bad", cause=tr.error(row.error)), words, TextSize.BODY, ROSE)


def _draw_entry(view: GameView, entry: GameRow, canvas: Canvas, rect: FRect) -> None:
    picture, words = columns(inset(rect, Space.GAP, Space.TIGHT), _THUMBNAIL, REST, gap=Space.LOOSE)

    def thumbnail(size: tuple[int, int]) -> Surface:
        surface = Surface(size, SRCALPHA)
        view.draw_position(canvas.onto(surface), FRect(0, 0, _THUMBNAIL, _THUMBNAIL), entry.state)
        return surface

    canvas.picture((entry.game, entry.state), centred(picture, _THUMBNAIL, _THUMBNAIL), thumbnail)
    players = players_of(entry.seats)
    names, result, when = rows(centred(words, words.width, 76), 28, 25, REST, gap=0)
    canvas.name(" · ".join(player.name for player in players), names, TextSize.LARGE)
    if not entry.is_over:
        outcome = tr("games.unfinished")
    else:
        outcome = tr("result.draw") if entry.winner is None else players[entry.winner].says("games.won")
    canvas.text(outcome, result, TextSize.BODY, GOLD, bold=True)
    date = tr(
        "date",
        day=entry.date.day,
        month=tr(f"month.{entry.date.month}"),
        year=entry.date.year,
        time=f"{entry.date:%H:%M}",
    )
    has_room = when.width > 400  # The picture names the game too.
    canvas.text(f"{tr(f'game.{entry.game}')} · {date}" if has_room else date, when, TextSize.SMALL, MIST)
