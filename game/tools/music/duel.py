"""The duels' tune: a swaggering march in A minor, over a drum that never lets up."""

from game.tools.music.notation import Passage, Pattern, Score, section
from game.tools.music.players import drum, harp, marimba, pizzicato, shaker, ukulele, woodblock

# The rival throws down the glove.
_CHALLENGE = section("""
    Am    | A4 .  A4  B4 C5  .  E5  .  | A2 . A2 . E2 . A2 .
    G     | D5 -  -   B4 G4  .  .   .  | G2 . G2 . D3 . G2 .
    F     | A4 .  A4  B4 C5  .  F5  .  | F2 . F2 . A2 . F2 .
    E     | E5 -  -   -  B4  .  .   .  | E2 . E2 . E2 . G#2 .
""")

_TAUNT = _CHALLENGE + section("""
    Am    | E5 .  E5  F5 E5  .  C5  .  | A2 . A2 . C3 . A2 .
    Dm    | D5 .  D5  E5 F5  .  A5  .  | D3 . D3 . F2 . D3 .
    F     | F5 -  -   E5 C5  .  A4  .  | F2 . F2 . A2 . F2 .
    E7    | B4 .  G#4 .  E4  .  .   .  | E2 . E3 . G#2 . B2 .
""")

_RETORT = _CHALLENGE + section("""
    Am    | A5 .  A5  G5 E5  .  C5  .  | A2 . A2 . A2 . C3 .
    Dm    | F5 .  F5  E5 D5  .  A4  .  | D3 . D3 . D3 . F2 .
    Am E7 | C5 .  E5  .  B4  .  G#4 .  | A2 . A2 . E2 . E2 .
    Am    | A4 -  -   -  .   .  .   .  | A2 . E2 . A2 . .  .
""")

# The traveller takes heart, in C major.
_COURAGE = section("""
    C     | G4 -  C5  -  E5  -  -   D5 | C3 - - - C3 - G2 -
    G     | D5 -  -   -  G4  -  -   -  | G2 - - - B2 - G2 -
    Am    | A4 -  C5  -  E5  -  -   G5 | A2 - - - A2 - E2 -
    F     | F5 -  -   -  C5  -  -   -  | F2 - - - A2 - F2 -
    C     | E5 -  G5  -  E5  -  C5  -  | C3 - - - G2 - C3 -
    Dm    | F5 -  -   E5 D5  -  F5  -  | D3 - - - A2 - D3 -
    F     | A5 -  -   G5 F5  -  C5  -  | F2 - - - A2 - F2 -
    E     | E5 -  -   -  B4  -  G#4 -  | E2 - - - E2 - G#2 -
""")

_MARCH = Pattern(drum, "1 . . 1 1 . 1 .", 0.5, lowest="D3")
_OFFBEAT = Pattern(ukulele, ". x . x . x . x", 0.2, lowest="F3")
_RATTLE = Pattern(shaker, ". 1 1 1 . 1 1 1", 0.05)
_CLOCK = Pattern(woodblock, ". . 3 . . . 3 1", 0.16, lowest="A5")
_GALLOP = Pattern(harp, ". 1 2 3 . 1 2 3", 0.34, lowest="F3")

SCORE = Score(
    key="Am",
    eighths_a_bar=8,
    eighths_a_minute=256,
    passages=(
        Passage(_TAUNT, pizzicato, [_MARCH, _CLOCK]),
        Passage(_RETORT, marimba, [_MARCH, _OFFBEAT]),
        Passage(_COURAGE, marimba, [_MARCH, _GALLOP, _RATTLE]),
        Passage(_RETORT, marimba, [_MARCH, _OFFBEAT, _RATTLE]),
        Passage(_CHALLENGE, pizzicato, [_MARCH, _CLOCK]),
    ),
)
