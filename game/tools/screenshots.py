"""Renders every scene to a PNG file: python -m game.tools.screenshots"""

import argparse
from pathlib import Path

import pygame

from game.core.text.texts import languages
from game.tools.driver import driven
from game.tools.shots import SHOTS
from game.ui.kit.display import SMALLEST


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    if width < SMALLEST[0] or height < SMALLEST[1]:
        raise argparse.ArgumentTypeError("the smallest window is {}x{}".format(*SMALLEST))
    return width, height


def picture_of(name: str, size: tuple[int, int], language: str = "en", large: bool = False) -> pygame.Surface:
    with driven(size) as driver:
        driver.step = 0.25
        driver.app.change_setting("language", language)
        SHOTS[name](driver)
        driver.app.change_setting("large_print", large)
        driver.settle()
        return driver.picture()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scenes", nargs="+", choices=SHOTS, default=SHOTS, metavar="NAME", help=", ".join(SHOTS)
    )
    parser.add_argument("--sizes", nargs="+", type=_size, default=[(1280, 800)], metavar="WxH")
    parser.add_argument("--languages", nargs="+", choices=languages(), default=["en"])
    parser.add_argument("--large-print", action="store_true")
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.scenes:
        for size in args.sizes:
            for language in args.languages:
                path = args.out / f"{name}-{size[0]}x{size[1]}-{language}.png"
                pygame.image.save(picture_of(name, size, language, args.large_print), path)
                print(path)


if __name__ == "__main__":
    main()
