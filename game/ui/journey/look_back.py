"""The finale's album: a snapshot from each region, of the person's own best game there."""

from pygame import FRect, Vector2

from game.modes.journey.journey import Journey
from game.modes.journey.memories import Memory
from game.modes.journey.stages import STARS_A_STAGE, Region, stage_named, stages_in
from game.ui.journey.parts import draw_landscape, draw_star, title_of
from game.ui.kit.layout import REST, Space, TextSize, centred, columns, inset, rows
from game.ui.kit.paint.canvas import CENTRE, Canvas
from game.ui.kit.paint.palette import BARK, INK, RED
from game.ui.kit.text import tr
from game.ui.views import VIEWS
from game.ui.widgets.cards import draw_sign


def draw_snapshot(
    canvas: Canvas, rect: FRect, region: Region, journey: Journey, memory: Memory | None
) -> None:
    """Where all its games were deleted, the region's host stands in for the board."""
    draw_sign(canvas, rect)
    picture, name, feat, foot = rows(inset(rect, Space.GAP), REST, 26, 80, 32, gap=Space.TIGHT)
    draw_landscape(canvas, picture, region.id, memory.game if memory else "den")
    side = min(picture.size) - Space.CLOSE
    stage = stage_named(memory.stage) if memory else None
    if memory:
        VIEWS[memory.game].draw_position(canvas, centred(picture, side, side), memory.state)
        canvas.describe(picture, lambda: [tr(f"theme.{region.id}")])
    else:
        canvas.sprite(f"actors/level-{region.host}-wave", picture.center, side)
    canvas.text(
        title_of(stage) if stage else tr(f"theme.{region.id}"),
        name,
        TextSize.BODY,
        RED,
        bold=True,
        align=CENTRE,
    )
    words = tr.phrase(memory.feat) if memory else tr("finale.met", name=tr(f"character.{region.host}"))
    canvas.text(words, feat, TextSize.LARGE, INK, bold=True, align=CENTRE)
    stages = stages_in(region)
    stars, most = sum(len(journey.stars_of(each)) for each in stages), STARS_A_STAGE * len(stages)
    face, star, figure = columns(centred(foot, 140, foot.height), 34, 26, REST, gap=Space.SNUG)
    canvas.sprite(f"level-{region.host}", face.center, 34)
    draw_star(canvas, Vector2(star.center), 26, True)
    canvas.text(f"{stars}/{most}", figure, TextSize.LARGE, BARK, bold=True)
    canvas.describe(foot, lambda: [tr("journey.stars", stars=stars, most=most)])
