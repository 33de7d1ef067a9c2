"""The licences of what others have made, and this copy of the game carries."""

from dataclasses import dataclass
from pathlib import Path

from game.paths import ASSETS

COLLECTED = ASSETS / "licences"  # Only a download has this folder: its build writes it.
_FONTS = {
    "Comfortaa": ("OFL-Comfortaa.txt", "https://fonts.google.com/specimen/Comfortaa"),
    "Noto Sans": ("OFL-Noto.txt", "https://github.com/notofonts"),
    "Nunito": ("OFL-Nunito.txt", "https://github.com/googlefonts/nunito"),
}


@dataclass(frozen=True)
class Licence:
    work: str
    terms: str  # The licence's short name.
    source: str  # The address of the work's source code.
    text: str

    def write(self, folder: Path) -> None:
        content = "\n".join([self.work, self.terms, self.source, "", self.text])
        (folder / f"{self.work}.txt").write_text(content, encoding="utf-8")


def read_licences(folder: Path) -> list[Licence]:
    licences = []
    for path in folder.glob("*.txt"):
        work, terms, source, _, text = path.read_text(encoding="utf-8").split("\n", 4)
        licences.append(Licence(work, terms, source, text))
    return sorted(licences, key=lambda licence: licence.work.casefold())


def font_licences() -> list[Licence]:
    """All that a checkout or an install carries. There, pip has put each library's licence beside it."""
    return [
        Licence(font, "OFL-1.1", source, (ASSETS / "fonts" / file).read_text(encoding="utf-8"))
        for font, (file, source) in _FONTS.items()
    ]
