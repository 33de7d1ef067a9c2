"""The finale's tune: the theme of courage from the duels, broad and at home in C major."""

from game.tools.music.notation import Passage, Pattern, Score, section
from game.tools.music.players import drum, harp, marimba, music_box, shaker

_ARRIVAL = section("""
    C     | G4 -  C5  -  E5  -  -   D5 | C3 - - - G2 - - -
    G     | D5 -  -   -  G4  -  -   -  | G2 - - - B2 - - -
    Am    | A4 -  C5  -  E5  -  -   G5 | A2 - - - A2 - - -
    F     | F5 -  -   -  C5  -  -   -  | F2 - - - A2 - - -
    C     | E5 -  G5  -  E5  -  C5  -  | C3 - - - G2 - - -
    F     | A5 -  -   G5 F5  -  A5  -  | F2 - - - A2 - - -
    C G7  | G5 -  E5  -  D5  -  B4  -  | C3 - - - G2 - - -
    C     | C5 -  -   -  -   -  .   .  | C3 - G2 - C3 - - -
""")

# A look down the mountain, at all the way that lies behind.
_VIEW = section("""
    Am    | E5 -  -   D5 C5  -  A4  -  | A2 - - - A2 - - -
    Em    | B4 -  -   -  G4  -  -   -  | E2 - - - E3 - - -
    F     | A4 -  C5  -  F5  -  -   E5 | F2 - - - A2 - - -
    C     | E5 -  -   -  C5  -  -   -  | C3 - - - G2 - - -
    Dm    | D5 -  F5  -  A5  -  -   G5 | D3 - - - F2 - - -
    Am    | E5 -  -   D5 C5  -  E5  -  | A2 - - - A2 - - -
    F     | F5 -  -   E5 C5  -  A4  -  | F2 - - - F2 - - -
    G     | B4 -  D5  -  G5  -  -   -  | G2 - - - G2 - B2 -
""")

_SNOWFALL = Pattern(harp, ". 1 2 3 - 2 3 2", 0.36, lowest="F3")
_BELLS = Pattern(shaker, ". . 1 1 . . 1 1", 0.06)
_PROCESSION = Pattern(drum, "1 . . . 1 . . 1", 0.4, lowest="D3")

SCORE = Score(
    key="C",
    eighths_a_bar=8,
    eighths_a_minute=184,
    passages=(
        Passage(_ARRIVAL, music_box, [_SNOWFALL]),
        Passage(_ARRIVAL, marimba, [_SNOWFALL, _BELLS, _PROCESSION]),
        Passage(_VIEW, music_box, [_SNOWFALL]),
    ),
)
