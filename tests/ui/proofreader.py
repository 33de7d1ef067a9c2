"""Watches all text that is drawn, and notes what is cut short or hard to read."""

import pygame

from game.ui.kit.paint.canvas import Canvas
from game.ui.kit.paint.frame import paint

LEAST_CONTRAST = 4.5


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """As the Web Content Accessibility Guidelines define it."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _ground(canvas, box):
    """What has been drawn in the box so far."""
    ground = pygame.Surface(box.size, 0, canvas.surface)
    ground.blit(canvas.surface, (0, 0), box)
    if canvas.frame and canvas.is_strong:  # The page reaches beyond the window, on the same plain ground.
        ground.fill(canvas.frame.blits[0].picture.get_at((0, 0)))
    for blit in canvas.frame.blits if canvas.frame else ():
        if blit.rect.colliderect(box):
            paint(ground, [blit._replace(place=blit.rect.move(-box.x, -box.y).topleft)])
    return ground


class Proofreader:
    def __init__(self, monkeypatch):
        self.cut = set()
        self.faint = set()
        self.seen = set()
        self.checks_contrast = False
        self._in_name = False
        place_text, name = Canvas.place_text, Canvas.name

        def watched_text(canvas, setting, rect, colour, align, rise):
            text = " ".join(setting.lines)
            box = canvas.pixels(rect).inflate(0, 2 * setting.size)
            box = box if canvas.frame and canvas.is_strong else box.clip(canvas.surface.get_rect())
            ground = _ground(canvas, box) if self.checks_contrast else None
            covered = place_text(canvas, setting, rect, colour, align, rise)
            self.seen.add(text)
            if setting.cut and not self._in_name:
                self.cut.add(text)
            if ground and text:
                behind = canvas.pixels(covered).inflate(0, -setting.size // 2).move(-box.x, -box.y)
                self._check_contrast(text, colour, ground, behind)
            return covered

        def watched_name(*arguments, **options):
            self._in_name = True  # A player's name may be cut short.
            covered = name(*arguments, **options)
            self._in_name = False
            return covered

        monkeypatch.setattr(Canvas, "place_text", watched_text)
        monkeypatch.setattr(Canvas, "name", watched_name)

    def _check_contrast(self, text, colour, ground, behind):
        for half in (
            behind.move_to(height=behind.h // 2),
            behind.move_to(top=behind.centery, h=behind.h // 2),
        ):
            ratio = contrast(colour, pygame.transform.average_color(ground, half)[:3])
            if ratio < LEAST_CONTRAST:
                self.faint.add((text, round(ratio, 2)))
