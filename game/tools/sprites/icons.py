"""The white symbols on buttons, which the window tints."""

import math

from game.tools.sprites.props import paw
from game.tools.sprites.svg import INK, WHITE, box, flipped, line, oval, patch, placed, shape


def _pen(path: str, width: float = 9) -> str:
    return line(path, width, WHITE)


def _solid(path: str) -> str:
    return shape(path, WHITE, 9, WHITE)


def _dots(radius: float, *centres: tuple[float, float]) -> str:
    return patch("".join(oval(x, y, radius) for x, y in centres), WHITE)


def _reversed(icon: str) -> str:
    return placed(flipped(icon), 100)


def _gear() -> str:
    corners = (
        (radius, math.radians(tooth * 60 + offset))
        for tooth in range(6)
        for radius, offset in ((29, -19), (40, -11), (40, 11), (29, 19))
    )
    rim = "L".join(
        f"{50 + radius * math.sin(angle):.1f} {50 - radius * math.cos(angle):.1f}"
        for radius, angle in corners
    )
    return _pen(f"M{rim}Z" + oval(50, 50, 11), 8)


def icons() -> dict[str, str]:
    back = _pen("M62 20L32 50L62 80")
    first = _pen("M74 22L46 50L74 78M26 22V78")
    undo = _pen("M34 18L14 38L34 58M15 38H62C92 38 92 82 62 82H42")
    speaker = _solid("M13 40H26L44 23V77L26 60H13Z")
    bin_ = _pen("M15 26H85M38 25V13H62V25M24 27L28 81Q28.5 88 36 88H64Q71.5 88 72 81L76 27")
    return {
        "back": back,
        "next": _reversed(back),
        "up": _pen("M20 64L50 34L80 64"),
        "down": _pen("M20 36L50 66L80 36"),
        "first": first,
        "last": _reversed(first),
        "play": _solid("M30 20L80 50L30 80Z"),
        "pause": _solid("M28 22H37V78H28ZM63 22H72V78H63Z"),
        "undo": undo,
        "redo": _reversed(undo),
        "close": _pen("M24 24L76 76M76 24L24 76"),
        "check": _pen("M17 53L40 75L83 27"),
        "plus": _pen("M50 20V80M20 50H80"),
        "swap": _pen("M18 31H82M66 15L82 31L66 47M82 69H18M34 53L18 69L34 85"),
        "settings": _gear(),
        "phone": _pen("M35 10H65Q74 10 74 19V81Q74 90 65 90H35Q26 90 26 81V19Q26 10 35 10ZM45 76H55"),
        "rules": _pen(
            "M50 28C40 19 24 18 11 21V76C24 73 40 74 50 83C60 74 76 73 89 76V21C76 18 60 19 50 28V82", 8
        ),
        "hint": _pen("M38 71C38 59 24 55 24 37C24 3 76 3 76 37C76 55 62 59 62 71ZM41 88H59")
        + _pen("M39 36Q40 28 47 26", 6),
        "flag": _pen("M22 89V13") + _solid("M22 18C42 6 58 30 80 18V54C58 66 42 42 22 54Z"),
        "draw": _pen("M20 36H80M20 64H80"),
        "turn": _pen("M15 42C22 9 68 4 84 35M86 15V36H65M85 58C78 91 32 96 16 65M14 85V64H35")
        + _solid("M50 43L57 50L50 57L43 50Z"),
        "copy": _pen(box(36, 36, 50, 52, 9) + "M21 64Q14 63 14 55V21Q14 12 23 12H55Q63 12 64 21"),
        "paste": _pen("M34 21H29Q20 21 20 30V80Q20 89 29 89H71Q80 89 80 80V30Q80 21 71 21H66")
        + _solid(box(39, 13, 22, 12, 3))
        + _pen("M37 50H63M37 68H55", 8),
        "export": _pen("M50 62V13M32 30L50 12L68 30M16 56V77Q16 86 25 86H75Q84 86 84 77V56"),
        "trash": bin_ + _pen("M42 44V70M58 44V70", 7),
        "restore": bin_ + _pen("M50 73V45M40 54L50 44L60 54", 7),
        "games": _pen("M38 25H86M38 50H86M38 75H86") + _dots(7, (17, 25), (17, 50), (17, 75)),
        "stats": _solid("M17 56H26V83H17ZM45.5 17H54.5V83H45.5ZM74 38H83V83H74Z"),
        "puzzle": shape(
            "M14 31H36C20 3 64 3 48 31H70V53C98 37 98 81 70 65V87H52"
            "C64 57 20 57 32 87H14V69C44 81 44 37 14 49Z",
            WHITE,
            4,
            WHITE,
        ),
        "learn": _pen("M50 19L90 39L50 59L10 39ZM26 49V70C38 84 62 84 74 70V49", 8) + _pen("M90 40V66", 7),
        "review": _pen(oval(43, 43, 29)) + _pen("M66 66L85 85", 12),
        "keys": _pen(box(8, 23, 84, 55, 10) + "M34 63H66", 8)
        + _dots(5, (26, 43), (42, 43), (58, 43), (74, 43)),
        "sound": speaker + _pen("M62 38Q71 50 62 62M76 24Q98 50 76 76"),
        "mute": speaker + _pen("M64 38L88 62M88 38L64 62"),
        "die": _pen(box(13, 13, 74, 74, 16)) + _dots(6.5, (34, 34), (66, 34), (50, 50), (34, 66), (66, 66)),
        "friends": _pen(
            oval(37, 33, 15) + "M10 84C10 55 64 55 64 84M67 20C83 23 83 43 67 47M75 63Q90 68 90 84"
        ),
        "computer": _pen(box(11, 16, 78, 52, 9) + "M50 69V85M31 86H69") + _dots(5.5, (37, 42), (63, 42)),
        "warning": _pen("M50 13L91 84H9ZM50 42V57") + _dots(5.2, (50, 70.5)),
        "home": _pen("M11 48L50 13L89 48M22 41V86H40V61H60V86H78V41"),
        "calendar": _pen(box(14, 21, 72, 66, 10) + "M15 42H85M33 11V26M67 11V26")
        + _dots(5, (33, 58), (50, 58), (67, 58), (33, 72), (50, 72)),
        "quit": _pen("M50 11V48M29 24C-4 50 20 88 50 88C80 88 104 50 71 24"),
        "eye": _pen("M8 50C28 14 72 14 92 50C72 86 28 86 8 50Z", 8) + _dots(13, (50, 50)),
        "retry": _pen("M83 60C73 97 15 93 15 50C15 12 64 2 82 36M84 14V38H60"),
        "menu": _pen("M17 25H83M17 50H83M17 75H83"),
        "music": _pen("M38 72V22L82 13V64M38 39L82 30") + _dots(14, (28.5, 74), (72.5, 66)),
        "list": _pen(box(18, 10, 64, 80, 10), 8) + _pen("M35 32H65M35 50H65M35 68H53", 8),
        "paw": placed(paw(WHITE, 0).replace(INK, WHITE), 50, 50),
        "import": _pen("M50 12V61M32 44L50 62L68 44M16 56V77Q16 86 25 86H75Q84 86 84 77V56"),
        "pad": _pen("M32 24H68C86 24 91 48 91 66C91 83 75 82 66 66H34C25 82 9 83 9 66C9 48 14 24 32 24Z", 8)
        + _pen("M25 45H41M33 37V53", 6)
        + _dots(4.8, (62, 50), (72, 41)),
        "cup": _solid("M30 15H70V38C70 64 30 64 30 38Z")
        + _pen("M28 23H12Q12 46 32 48M72 23H88Q88 46 68 48", 7)
        + _pen("M50 60V84M32 86H68"),
        "map": _pen("M11 24L37 14L63 24L89 14V76L63 86L37 76L11 86ZM37 15V75M63 25V85", 8),
        "person": _pen(oval(50, 31, 18) + "M18 87C18 54 82 54 82 87"),
        "edit": _pen("M15 85L20 63L66 17Q71 12 76 17L83 24Q88 29 83 34L37 80ZM59 26L74 41", 8),
        "gift": _pen(box(12, 33, 76, 18, 4) + "M20 52V82Q20 88 26 88H74Q80 88 80 82V52M50 33V87", 8)
        + _pen("M50 32C20 34 24 0 44 16Q49 22 50 32C80 34 76 0 56 16Q51 22 50 32", 7),
    }
